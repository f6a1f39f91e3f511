from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/languages.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_page = resolve('page')
    l_0__ = resolve('_')
    pass
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'versions')[1:]:
        pass
        yield '<nav class="languages" aria-label="'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Languages'))
        yield '">\n'
        def t_1(fiter):
            l_1_site = resolve('site')
            for l_1_version in fiter:
                if (environment.getattr(l_1_version, 'tag') != environment.getattr((undefined(name='site') if l_1_site is missing else l_1_site), 'language')):
                    yield l_1_version
        for l_1_version in t_1(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'versions')):
            _loop_vars = {}
            pass
            yield '<a href="'
            yield escape(environment.getattr(l_1_version, 'address'))
            yield '" hreflang="'
            yield escape(environment.getattr(l_1_version, 'tag'))
            yield '" lang="'
            yield escape(environment.getattr(l_1_version, 'tag'))
            yield '" data-carry="all">'
            yield escape(environment.getattr(l_1_version, 'name'))
            yield '</a>\n'
        l_1_version = missing
        yield '</nav>\n'

blocks = {}
debug_info = '2=13&3=16&4=18&5=27'

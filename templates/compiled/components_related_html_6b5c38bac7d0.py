from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/related.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_page = resolve('page')
    l_0__ = resolve('_')
    l_0_link = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/related.html')._get_default_module(context)
    l_0_link = getattr(included_template, 'link', missing)
    if l_0_link is missing:
        l_0_link = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/related.html') does not export the requested name 'link'", name='link')
    context.vars['link'] = l_0_link
    context.exported_vars.discard('link')
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'tags'):
        pass
        yield '<p class="tags">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tags:'))
        for l_1_tag in environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'tags'):
            _loop_vars = {}
            pass
            yield ' <span>'
            yield escape(context.call((undefined(name='link') if l_0_link is missing else l_0_link), environment.getattr(l_1_tag, 'address'), environment.getattr(l_1_tag, 'name'), environment.getattr(l_1_tag, 'address'), _loop_vars=_loop_vars))
            yield '</span>'
        l_1_tag = missing
        yield '</p>\n'
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'related'):
        pass
        yield '<nav class="related" aria-labelledby="related--pages">\n<h2 id="related--pages">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Related pages'))
        yield '</h2>\n<ul>\n'
        for l_1_other in environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'related'):
            _loop_vars = {}
            pass
            yield '<li>'
            yield escape(context.call((undefined(name='link') if l_0_link is missing else l_0_link), environment.getattr(l_1_other, 'address'), environment.getattr(l_1_other, 'title'), True, _loop_vars=_loop_vars))
            if environment.getattr(l_1_other, 'description'):
                pass
                yield '<p>'
                yield escape(environment.getattr(l_1_other, 'description'))
                yield '</p>'
            yield '</li>\n'
        l_1_other = missing
        yield '</ul>\n</nav>\n'

blocks = {}
debug_info = '1=14&2=20&3=23&5=32&7=35&9=37&10=41'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/other_language.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_language = resolve('language')
    l_0_tag = resolve('tag')
    pass
    yield ' <small>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '(in {language})', language=context.call(environment.getattr(environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'names'), 'get'), (undefined(name='tag') if l_0_tag is missing else l_0_tag), (undefined(name='tag') if l_0_tag is missing else l_0_tag))))
    yield '</small>\n'

blocks = {}
debug_info = '2=15'

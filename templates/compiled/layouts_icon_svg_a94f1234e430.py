from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'layouts/icon.svg'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_site = resolve('site')
    pass
    yield '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="6" fill="'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'accent'))
    yield '"/><path d="M6 6h9v9H6zM17 6h9v9h-9zM6 17h9v9H6z" fill="#fff"/><circle cx="21.5" cy="21.5" r="3.5" fill="#fff"/></svg>\n'

blocks = {}
debug_info = '1=13'

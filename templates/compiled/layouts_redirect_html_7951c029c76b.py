from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'layouts/redirect.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_site = resolve('site')
    l_0_policy = resolve('policy')
    l_0_target = resolve('target')
    l_0_is_paid = resolve('is_paid')
    l_0_has_moved = resolve('has_moved')
    l_0__ = resolve('_')
    l_0_title = resolve('title')
    l_0_url = resolve('url')
    l_0_anchor = missing
    pass
    included_template = environment.get_template('components/words.html', 'layouts/redirect.html')._get_default_module(context)
    l_0_anchor = getattr(included_template, 'anchor', missing)
    if l_0_anchor is missing:
        l_0_anchor = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'layouts/redirect.html') does not export the requested name 'anchor'", name='anchor')
    context.vars['anchor'] = l_0_anchor
    context.exported_vars.discard('anchor')
    yield '<!DOCTYPE html>\n<html lang="'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'language'))
    yield '">\n<head>\n<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="'
    yield escape((undefined(name='policy') if l_0_policy is missing else l_0_policy))
    yield '">\n<meta http-equiv="refresh" content="0; url='
    yield escape((undefined(name='target') if l_0_target is missing else l_0_target))
    yield '">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<meta name="robots" content="noindex'
    yield escape((', nofollow' if (undefined(name='is_paid') if l_0_is_paid is missing else l_0_is_paid) else cond_expr_undefined("the inline if-expression on line 9 in 'layouts/redirect.html' evaluated to false and no else section was defined.")))
    yield '">\n<title>'
    yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Moved: {title}', title=(undefined(name='title') if l_0_title is missing else l_0_title)) if (undefined(name='has_moved') if l_0_has_moved is missing else l_0_has_moved) else (undefined(name='title') if l_0_title is missing else l_0_title)))
    yield '</title>\n<link rel="icon" href="data:,">\n'
    if (undefined(name='url') if l_0_url is missing else l_0_url):
        pass
        yield '<link rel="canonical" href="'
        yield escape((undefined(name='url') if l_0_url is missing else l_0_url))
        yield '">\n'
    yield '</head>\n<body>\n'
    if (undefined(name='has_moved') if l_0_has_moved is missing else l_0_has_moved):
        pass
        yield '<main><h1>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This page has moved'))
        yield '</h1><p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'It is now {page}.', page=context.call((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), (undefined(name='target') if l_0_target is missing else l_0_target), (undefined(name='title') if l_0_title is missing else l_0_title))))
        yield '</p></main>\n'
    else:
        pass
        yield '<main><h1>'
        yield escape((undefined(name='title') if l_0_title is missing else l_0_title))
        yield '</h1><p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This address leads to {page}.', page=context.call((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), (undefined(name='target') if l_0_target is missing else l_0_target), (undefined(name='title') if l_0_title is missing else l_0_title))))
        yield '</p></main>\n'
    yield '</body>\n</html>\n'

blocks = {}
debug_info = '1=20&3=27&6=29&7=31&9=33&10=35&12=37&13=40&17=43&18=46&20=53'

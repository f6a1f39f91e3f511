from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'layouts/embed.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_page = resolve('page')
    l_0_has_page = resolve('has_page')
    l_0_site = resolve('site')
    l_0_language = resolve('language')
    l_0__ = resolve('_')
    l_0_full_page = missing
    pass
    l_0_full_page = (environment.getattr(environment.getitem(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'related'), 0), 'address') if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'related') else ('/' if context.call((undefined(name='has_page') if l_0_has_page is missing else l_0_has_page), '/') else environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'address')))
    context.vars['full_page'] = l_0_full_page
    context.exported_vars.add('full_page')
    yield '<!DOCTYPE html>\n<html lang="'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'language'))
    yield '"'
    if (environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'direction') == 'rtl'):
        pass
        yield ' dir="rtl"'
    yield '>\n<head>\n<base target="_blank">\n'
    template = environment.get_template('components/head.html', 'layouts/embed.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {'full_page': l_0_full_page}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield '<script src="'
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'embed_script'))
    yield '" defer></script>\n</head>\n<body class="embed">\n<main>\n<h1>'
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'title'))
    yield '</h1>\n<div class="byline">\n<p data-age><b>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '{age}+ only.', age=environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'minimum_age')))
    yield '</b> '
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Gambling costs money on average, and can cause harm.'))
    yield '</p>\n'
    template = environment.get_template('components/disclosure.html', 'layouts/embed.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {'full_page': l_0_full_page}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    template = environment.get_template('components/stamp.html', 'layouts/embed.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {'full_page': l_0_full_page}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield '</div>\n'
    yield from context.blocks['content'][0](context)
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'caveats'):
        pass
        template = environment.get_template('components/caveats.html', 'layouts/embed.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'full_page': l_0_full_page}))
        try:
            for event in gen:
                yield event
        finally: gen.close()
    yield '</main>\n<footer>\n<nav aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'About this site'))
    yield '">\n<a href="'
    yield escape((undefined(name='full_page') if l_0_full_page is missing else l_0_full_page))
    yield '" data-carry="all" data-full-page>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Open the full page at {site}', site=environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title')))
    yield '</a>\n'
    def t_1(fiter):
        for (l_1_address, l_1_label) in fiter:
            if context.call((undefined(name='has_page') if l_0_has_page is missing else l_0_has_page), l_1_address):
                yield (l_1_address, l_1_label)
    for (l_1_address, l_1_label) in t_1((('/safer-gambling/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Safer gambling')), ('/privacy/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Privacy')))):
        _loop_vars = {}
        pass
        yield '<a href="'
        yield escape(l_1_address)
        yield '">'
        yield escape(l_1_label)
        yield '</a>\n'
    l_1_address = l_1_label = missing
    yield '</nav>\n</footer>\n</body>\n</html>\n'

def block_content(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    _block_vars = {}
    l_0_page = resolve('page')
    pass
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'body'))
    yield '\n'

blocks = {'content': block_content}
debug_info = '2=17&4=21&8=27&9=34&13=36&16=38&17=42&18=48&20=55&23=56&26=65&27=67&28=71&29=79&20=86&21=95'

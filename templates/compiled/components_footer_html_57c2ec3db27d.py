from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/footer.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_site = resolve('site')
    l_0_feed = resolve('feed')
    pass
    yield '<footer>\n<p><b>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '{age}+ only.', age=environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'minimum_age')))
    yield '</b> '
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Gambling costs money on average, and can cause harm.'))
    if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'markets'):
        pass
        yield ' '
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'For help:'))
    yield '</p>\n'
    template = environment.get_template('components/helplines.html', 'components/footer.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield '<nav aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'About this site'))
    yield '">\n'
    def t_1(fiter):
        l_1_has_page = resolve('has_page')
        for (l_1_address, l_1_label) in fiter:
            if context.call((undefined(name='has_page') if l_1_has_page is missing else l_1_has_page), l_1_address):
                yield (l_1_address, l_1_label)
    for (l_1_address, l_1_label) in t_1((('/methodology/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Methodology')), ('/reviews/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Reviews')), ('/disclosure/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Disclosure')), ('/privacy/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Privacy')), ('/safer-gambling/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Safer gambling')))):
        _loop_vars = {}
        pass
        yield '<a href="'
        yield escape(l_1_address)
        yield '" data-carry>'
        yield escape(l_1_label)
        yield '</a>\n'
    l_1_address = l_1_label = missing
    if (undefined(name='feed') if l_0_feed is missing else l_0_feed):
        pass
        yield '<a href="'
        yield escape((undefined(name='feed') if l_0_feed is missing else l_0_feed))
        yield '">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Feed'))
        yield '</a>\n'
    yield '</nav>\n</footer>\n'

blocks = {}
debug_info = '2=15&3=23&4=30&5=32&6=41&8=46&9=49'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/header.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_has_page = resolve('has_page')
    l_0_site = resolve('site')
    l_0_help_address = resolve('help_address')
    l_0_menu = resolve('menu')
    l_0__in = resolve('_in')
    l_0_page = resolve('page')
    l_0_sections = resolve('sections')
    l_0_home = missing
    try:
        t_1 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_2 = environment.filters['map']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'map' found.")
    try:
        t_3 = environment.filters['urlencode']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'urlencode' found.")
    try:
        t_4 = environment.tests['defined']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No test named 'defined' found.")
    pass
    yield '<header class="masthead">\n<a class="skip" href="#main-content">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Skip to the content'))
    yield '</a>\n'
    l_0_home = context.call((undefined(name='has_page') if l_0_has_page is missing else l_0_has_page), '/')
    context.vars['home'] = l_0_home
    context.exported_vars.add('home')
    yield '<'
    yield escape(('a' if (undefined(name='home') if l_0_home is missing else l_0_home) else 'span'))
    yield ' class="brand'
    yield escape((' own' if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'logo') else cond_expr_undefined("the inline if-expression on line 4 in 'components/header.html' evaluated to false and no else section was defined.")))
    yield '"'
    if (undefined(name='home') if l_0_home is missing else l_0_home):
        pass
        yield ' href="/" data-carry'
    yield '>'
    if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'logo'):
        pass
        yield '<img src="/'
        yield escape(t_3(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'logo')))
        yield '" alt="" height="28">'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title'))
    yield '</'
    yield escape(('a' if (undefined(name='home') if l_0_home is missing else l_0_home) else 'span'))
    yield '>\n'
    if t_4((undefined(name='help_address') if l_0_help_address is missing else l_0_help_address)):
        pass
        yield '<a class="help" href="'
        yield escape((undefined(name='help_address') if l_0_help_address is missing else l_0_help_address))
        yield '"'
        yield escape((' data-carry' if ('#' not in (undefined(name='help_address') if l_0_help_address is missing else l_0_help_address)) else cond_expr_undefined("the inline if-expression on line 8 in 'components/header.html' evaluated to false and no else section was defined.")))
        yield '>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Gambling help'))
        yield '</a>\n'
    if (undefined(name='menu') if l_0_menu is missing else l_0_menu):
        pass
        yield '<details class="menu"><summary>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Menu'))
        yield '</summary></details>\n'
    if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'search'):
        pass
        template = environment.get_template('components/search.html', 'components/header.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'home': l_0_home, 'sections': l_0_sections}))
        try:
            for event in gen:
                yield event
        finally: gen.close()
    template = environment.get_template('components/languages.html', 'components/header.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {'home': l_0_home, 'sections': l_0_sections}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    if (undefined(name='menu') if l_0_menu is missing else l_0_menu):
        pass
        yield '<nav aria-label="'
        yield escape(context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'the menu', 'Main'))
        yield '">\n'
        l_0_sections = t_1(context.eval_ctx, t_2(context, environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'crumbs')[1:], 'last'))
        context.vars['sections'] = l_0_sections
        context.exported_vars.add('sections')
        for l_1_item in (undefined(name='menu') if l_0_menu is missing else l_0_menu):
            _loop_vars = {}
            pass
            yield '<a href="'
            yield escape(environment.getattr(l_1_item, 'address'))
            yield '"'
            yield escape((' data-carry' if (not environment.getattr(l_1_item, 'is_elsewhere')) else cond_expr_undefined("the inline if-expression on line 19 in 'components/header.html' evaluated to false and no else section was defined.")))
            if (environment.getattr(l_1_item, 'address') == environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'address')):
                pass
                yield ' aria-current="page"'
            elif (environment.getattr(l_1_item, 'address') in (undefined(name='sections') if l_0_sections is missing else l_0_sections)):
                pass
                yield ' aria-current="true"'
            yield '>'
            yield escape(environment.getattr(l_1_item, 'label'))
            yield '</a>\n'
        l_1_item = missing
        yield '</nav>\n'
    yield '</header>\n'

blocks = {}
debug_info = '2=45&3=47&4=51&5=59&6=66&7=68&8=71&10=77&11=80&13=82&14=90&15=96&16=99&17=101&18=104&19=108'

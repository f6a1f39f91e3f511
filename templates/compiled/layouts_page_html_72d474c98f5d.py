from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'layouts/page.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_has_page = resolve('has_page')
    l_0_site = resolve('site')
    l_0_language = resolve('language')
    l_0_once = resolve('once')
    l_0_page = resolve('page')
    l_0__ = resolve('_')
    l_0_head = l_0_before = l_0_opening = l_0_rest = l_0_structured = l_0_closing = l_0_after = l_0_help_address = missing
    try:
        t_1 = environment.filters['safe']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'safe' found.")
    pass
    t_2 = []
    pass
    template = environment.get_template('components/head.html', 'layouts/page.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {'after': l_0_after, 'before': l_0_before, 'closing': l_0_closing, 'head': l_0_head, 'help_address': l_0_help_address, 'opening': l_0_opening, 'rest': l_0_rest, 'structured': l_0_structured}))
    try:
        for event in gen:
            t_2.append(event)
    finally: gen.close()
    l_0_head = (Markup if context.eval_ctx.autoescape else identity)(concat(t_2))
    context.vars['head'] = l_0_head
    context.exported_vars.add('head')
    (l_0_before, l_0_opening, l_0_rest) = context.call(environment.getattr((undefined(name='head') if l_0_head is missing else l_0_head), 'partition'), Markup('<script type="application/ld+json">'))
    context.vars.update({'before': l_0_before, 'opening': l_0_opening, 'rest': l_0_rest})
    context.exported_vars.update(('before', 'opening', 'rest'))
    (l_0_structured, l_0_closing, l_0_after) = context.call(environment.getattr((undefined(name='rest') if l_0_rest is missing else l_0_rest), 'partition'), Markup('</script>\n'))
    context.vars.update({'after': l_0_after, 'closing': l_0_closing, 'structured': l_0_structured})
    context.exported_vars.update(('after', 'closing', 'structured'))
    l_0_help_address = ('/safer-gambling/' if context.call((undefined(name='has_page') if l_0_has_page is missing else l_0_has_page), '/safer-gambling/') else '#help--lines')
    context.vars['help_address'] = l_0_help_address
    context.exported_vars.add('help_address')
    yield '<!DOCTYPE html>\n<html lang="'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'language'))
    yield '"'
    if (environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'direction') == 'rtl'):
        pass
        yield ' dir="rtl"'
    yield '>\n<head>\n'
    yield escape((undefined(name='before') if l_0_before is missing else l_0_before))
    yield escape((undefined(name='after') if l_0_after is missing else l_0_after))
    yield '</head>\n<body>\n'
    def macro():
        t_3 = []
        pass
        template = environment.get_template('components/header.html', 'layouts/page.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'after': l_0_after, 'before': l_0_before, 'closing': l_0_closing, 'head': l_0_head, 'help_address': l_0_help_address, 'opening': l_0_opening, 'rest': l_0_rest, 'structured': l_0_structured}))
        try:
            for event in gen:
                t_3.append(event)
        finally: gen.close()
        return concat(t_3)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='once') if l_0_once is missing else l_0_once), 'header', caller=caller)
    yield '<main id="main-content">\n'
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'crumbs')[1:]:
        pass
        yield '<nav class="crumb" aria-label="'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Breadcrumb'))
        yield '">'
        for (l_1_title, l_1_address) in environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'crumbs'):
            _loop_vars = {}
            pass
            yield '<a href="'
            yield escape(l_1_address)
            yield '" data-carry>'
            yield escape(l_1_title)
            yield '</a> '
        l_1_title = l_1_address = missing
        yield '</nav>\n'
    yield '<h1>'
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'title'))
    yield '</h1>\n<div class="byline">\n'
    def macro():
        t_4 = []
        pass
        template = environment.get_template('components/disclosure.html', 'layouts/page.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'after': l_0_after, 'before': l_0_before, 'closing': l_0_closing, 'head': l_0_head, 'help_address': l_0_help_address, 'opening': l_0_opening, 'rest': l_0_rest, 'structured': l_0_structured}))
        try:
            for event in gen:
                t_4.append(event)
        finally: gen.close()
        template = environment.get_template('components/stamp.html', 'layouts/page.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'after': l_0_after, 'before': l_0_before, 'closing': l_0_closing, 'head': l_0_head, 'help_address': l_0_help_address, 'opening': l_0_opening, 'rest': l_0_rest, 'structured': l_0_structured}))
        try:
            for event in gen:
                t_4.append(event)
        finally: gen.close()
        return concat(t_4)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='once') if l_0_once is missing else l_0_once), 'byline', caller=caller)
    yield '</div>\n'
    yield from context.blocks['content'][0](context)
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'caveats'):
        pass
        template = environment.get_template('components/caveats.html', 'layouts/page.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'after': l_0_after, 'before': l_0_before, 'closing': l_0_closing, 'head': l_0_head, 'help_address': l_0_help_address, 'opening': l_0_opening, 'rest': l_0_rest, 'structured': l_0_structured}))
        try:
            for event in gen:
                yield event
        finally: gen.close()
    if (environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'tags') or environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'related')):
        pass
        template = environment.get_template('components/related.html', 'layouts/page.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'after': l_0_after, 'before': l_0_before, 'closing': l_0_closing, 'head': l_0_head, 'help_address': l_0_help_address, 'opening': l_0_opening, 'rest': l_0_rest, 'structured': l_0_structured}))
        try:
            for event in gen:
                yield event
        finally: gen.close()
    def t_5(fiter):
        for l_1_sponsor in fiter:
            if (environment.getattr(l_1_sponsor, 'message') and environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'ads')):
                yield l_1_sponsor
    for l_1_sponsor in t_5(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'sponsor')):
        _loop_vars = {}
        pass
        yield '<p class="ad"><b>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Ad', _loop_vars=_loop_vars))
        yield '</b> '
        yield escape(environment.getattr(l_1_sponsor, 'message'))
        yield ' <a href="'
        yield escape(environment.getattr(l_1_sponsor, 'url'))
        yield '">'
        yield escape(environment.getattr(l_1_sponsor, 'name'))
        yield '</a></p>\n'
    l_1_sponsor = missing
    yield '<div id="help--lines"></div>\n</main>\n'
    def macro():
        t_6 = []
        pass
        template = environment.get_template('components/footer.html', 'layouts/page.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'after': l_0_after, 'before': l_0_before, 'closing': l_0_closing, 'head': l_0_head, 'help_address': l_0_help_address, 'opening': l_0_opening, 'rest': l_0_rest, 'structured': l_0_structured}))
        try:
            for event in gen:
                t_6.append(event)
        finally: gen.close()
        return concat(t_6)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='once') if l_0_once is missing else l_0_once), 'footer', caller=caller)
    yield escape((undefined(name='opening') if l_0_opening is missing else l_0_opening))
    yield escape((undefined(name='structured') if l_0_structured is missing else l_0_structured))
    yield escape((undefined(name='closing') if l_0_closing is missing else l_0_closing))
    yield '</body>\n</html>\n'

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
debug_info = '2=26&3=35&4=38&5=41&7=45&9=51&12=54&14=67&15=70&17=83&19=85&20=88&21=94&19=102&24=104&27=105&28=113&29=121&30=129&34=139&35=151&24=156&25=165'

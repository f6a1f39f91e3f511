from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/matrix.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_caption = resolve('caption')
    l_0__ = resolve('_')
    l_0_picks = resolve('picks')
    l_0_rows = resolve('rows')
    l_0_body = missing
    try:
        t_1 = environment.filters['printed']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'printed' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/matrix.html')._get_default_module(context)
    l_0_body = getattr(included_template, 'body', missing)
    if l_0_body is missing:
        l_0_body = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/matrix.html') does not export the requested name 'body'", name='body')
    context.vars['body'] = l_0_body
    context.exported_vars.discard('body')
    yield '<div class="frame" tabindex="0">\n<table class="matrix">\n<caption>'
    yield escape((undefined(name='caption') if l_0_caption is missing else l_0_caption))
    yield '</caption>\n<thead><tr><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines \\ Picks'))
    yield '</th>'
    for l_1_n in (undefined(name='picks') if l_0_picks is missing else l_0_picks):
        _loop_vars = {}
        pass
        yield '<th scope="col">'
        yield escape(l_1_n)
        yield '</th>'
    l_1_n = missing
    yield '</tr></thead>\n'
    yield escape(context.call((undefined(name='body') if l_0_body is missing else l_0_body), (undefined(name='rows') if l_0_rows is missing else l_0_rows)))
    yield '\n</table>\n</div>\n<p class="key"><span class="on-screen">— '
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Too few safe tiles.'))
    yield '</span> '
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Stronger shading is likelier, from these chances up:'))
    yield '\n'
    l_1_loop = missing
    for l_1_one_in, l_1_loop in LoopContext((2, 10, 100, 10000), undefined):
        _loop_vars = {}
        pass
        yield '<span class="swatch s'
        yield escape(environment.getattr(l_1_loop, 'revindex'))
        yield '">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '1 in {number}', number=t_1(context, l_1_one_in), _loop_vars=_loop_vars))
        yield '</span> '
    l_1_loop = l_1_one_in = missing
    yield '</p>\n'

blocks = {}
debug_info = '2=22&5=29&6=31&7=41&10=43&11=48'

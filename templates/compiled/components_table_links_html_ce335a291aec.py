from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/table_links.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_operators = resolve('operators')
    l_0_rtps = resolve('rtps')
    l_0_mines = resolve('mines')
    try:
        t_1 = environment.filters['own']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'own' found.")
    pass
    yield '<dl class="links">\n'
    def t_2(fiter):
        for (l_1_title, l_1_links) in fiter:
            if l_1_links:
                yield (l_1_title, l_1_links)
    for (l_1_title, l_1_links) in t_2(((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'By operator'), (undefined(name='operators') if l_0_operators is missing else l_0_operators)), (context.call((undefined(name='_') if l_0__ is missing else l_0__), 'By RTP'), (undefined(name='rtps') if l_0_rtps is missing else l_0_rtps)), (context.call((undefined(name='_') if l_0__ is missing else l_0__), 'By mines'), (undefined(name='mines') if l_0_mines is missing else l_0_mines)))):
        _loop_vars = {}
        pass
        yield '<div><dt>'
        yield escape(l_1_title)
        yield '</dt><dd>\n'
        for (l_2_label, l_2_address) in l_1_links:
            l_2_here = resolve('here')
            _loop_vars = {}
            pass
            yield '<a href="'
            yield escape(l_2_address)
            yield '" data-carry'
            if (l_2_address == (undefined(name='here') if l_2_here is missing else l_2_here)):
                pass
                yield ' aria-current="page"'
            yield '>'
            yield escape(t_1(context, l_2_label))
            yield '</a>\n'
        l_2_label = l_2_address = l_2_here = missing
        yield '</dd></div>\n'
    l_1_title = l_1_links = missing
    yield '</dl>\n'

blocks = {}
debug_info = '2=22&3=30&4=32&5=37'

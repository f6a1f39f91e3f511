from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/caveats.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_page = resolve('page')
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_2 = environment.filters['map']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'map' found.")
    pass
    for l_1_caveat in environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'caveats'):
        l_1__ = resolve('_')
        _loop_vars = {}
        pass
        yield '<p class="note" data-caveat="'
        yield escape(environment.getattr(l_1_caveat, 'operator'))
        yield '"'
        yield escape((' hidden' if environment.getattr(l_1_caveat, 'in_tool') else cond_expr_undefined("the inline if-expression on line 3 in 'components/caveats.html' evaluated to false and no else section was defined.")))
        yield '>\n'
        if environment.getattr(l_1_caveat, 'upper_bound'):
            pass
            yield escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The figures for {game} are the most that it pays, on the smallest bets.', game=environment.getattr(l_1_caveat, 'name'), _loop_vars=_loop_vars))
        if environment.getattr(l_1_caveat, 'markets'):
            pass
            yield ' '
            yield escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '{game} is shown for comparison only: its terms exclude {countries}.', game=environment.getattr(l_1_caveat, 'name'), countries=t_1(context.eval_ctx, t_2(context, environment.getattr(l_1_caveat, 'markets'), 'own'), ', '), _loop_vars=_loop_vars))
        yield '</p>\n'
    l_1_caveat = l_1__ = missing

blocks = {}
debug_info = '2=24&3=29&4=33&5=36'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/games.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__in = resolve('_in')
    l_0_v = resolve('v')
    l_0_calculator = resolve('calculator')
    l_0_address = resolve('address')
    l_0__ = resolve('_')
    l_0_id = resolve('id')
    l_0_preset = resolve('preset')
    l_0_operators = resolve('operators')
    l_0_site = resolve('site')
    l_0_has_page = resolve('has_page')
    l_0_rows = resolve('rows')
    l_0_crash = resolve('crash')
    l_0_payouts = resolve('payouts')
    l_0_body = l_0_slot = l_0_when = l_0_mines = l_0_picks = l_0_board_link = l_0_plot = l_0_path = l_0_strong = l_0_inputs = l_0_games = l_0_reach = l_0_board = missing
    try:
        t_1 = environment.filters['own']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'own' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/games.html')._get_default_module(context)
    l_0_body = getattr(included_template, 'body', missing)
    if l_0_body is missing:
        l_0_body = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/games.html') does not export the requested name 'body'", name='body')
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/games.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/games.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/games.html') does not export the requested name 'mines'", name='mines')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/games.html') does not export the requested name 'picks'", name='picks')
    context.vars.update({'body': l_0_body, 'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines, 'picks': l_0_picks})
    context.exported_vars.difference_update(('body', 'slot', 'when', 'mines', 'picks'))
    included_template = environment.get_template('components/board_links.html', 'components/games.html')._get_default_module(context)
    l_0_board_link = getattr(included_template, 'board_link', missing)
    if l_0_board_link is missing:
        l_0_board_link = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/games.html') does not export the requested name 'board_link'", name='board_link')
    context.vars['board_link'] = l_0_board_link
    context.exported_vars.discard('board_link')
    included_template = environment.get_template('components/plot.html', 'components/games.html')._get_default_module(context)
    l_0_plot = getattr(included_template, 'plot', missing)
    if l_0_plot is missing:
        l_0_plot = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/games.html') does not export the requested name 'plot'", name='plot')
    l_0_path = getattr(included_template, 'path', missing)
    if l_0_path is missing:
        l_0_path = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/games.html') does not export the requested name 'path'", name='path')
    context.vars.update({'plot': l_0_plot, 'path': l_0_path})
    context.exported_vars.difference_update(('plot', 'path'))
    included_template = environment.get_template('components/words.html', 'components/games.html')._get_default_module(context)
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 4 in 'components/games.html') does not export the requested name 'strong'", name='strong')
    context.vars['strong'] = l_0_strong
    context.exported_vars.discard('strong')
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/games.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    l_0_games = (('mines', context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'the game', 'Mines')), ('crash', context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'the game', 'Crash')), ('plinko', context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'the game', 'Plinko')))
    context.vars['games'] = l_0_games
    context.exported_vars.add('games')
    l_0_reach = {'goal': context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'goal'), 'in_mines': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'mines-reach')), 'in_crash': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'crash-reach')), 'in_plinko': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'plinko-reach'))}
    context.vars['reach'] = l_0_reach
    context.exported_vars.add('reach')
    l_0_board = context.call((undefined(name='board_link') if l_0_board_link is missing else l_0_board_link), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='calculator') if l_0_calculator is missing else l_0_calculator), (undefined(name='address') if l_0_address is missing else l_0_address), context.call((undefined(name='_') if l_0__ is missing else l_0__), '{picks} with {mines}', picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v), 'goal-picks'), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v))))
    context.vars['board'] = l_0_board
    context.exported_vars.add('board')
    yield '<div class="tool" id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '" data-module="games">\n<form class="inputs needs-script" autocomplete="off" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The games'))
    yield '">\n<div class="fields">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'target', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Target multiplier'), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'target')))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'mines_field'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'game'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='preset') if l_0_preset is missing else l_0_preset), (undefined(name='operators') if l_0_operators is missing else l_0_operators), (undefined(name='site') if l_0_site is missing else l_0_site), bet=False))
    yield '\n'
    def macro():
        t_2 = []
        l_1_tables = resolve('tables')
        pass
        for (l_2_key, l_2_table) in context.call(environment.getattr((undefined(name='tables') if l_1_tables is missing else l_1_tables), 'items')):
            l_2_plural = resolve('plural')
            _loop_vars = {}
            pass
            t_2.extend((
                escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'options'), [(l_2_key, context.call((undefined(name='_') if l_0__ is missing else l_0__), '{rows}, {risk} risk', rows=context.call(context.call((undefined(name='plural') if l_2_plural is missing else l_2_plural), '{count} row', '{count} rows', _loop_vars=_loop_vars), environment.getattr(l_2_table, 'rows'), _loop_vars=_loop_vars), risk=t_1(context, environment.getattr(l_2_table, 'risk')), _loop_vars=_loop_vars))], environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'plinko'), _loop_vars=_loop_vars)),
                '\n',
            ))
        l_2_key = l_2_table = l_2_plural = missing
        return concat(t_2)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'select'), (undefined(name='id') if l_0_id is missing else l_0_id), 'plinko', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Plinko table'), (), '', caller=caller)
    def macro():
        t_3 = []
        pass
        t_3.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The target must be a multiplier above 1. Using {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'goal'))),
        )
        return concat(t_3)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'target-bad', caller=caller)
    def macro():
        t_4 = []
        pass
        t_4.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That target could be read two ways. It was read as {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'target-plain'))),
        )
        return concat(t_4)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'target-ambiguous', caller=caller)
    def macro():
        t_5 = []
        pass
        t_5.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That Plinko table is not known here, so it was not used.')),
        )
        return concat(t_5)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'plinko-bad', caller=caller)
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'messages'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n</form>\n<div class="answer">\n<p class="sentence" data-say><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'reached'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'One bet reaches {goal} with a chance of {in_mines} in Mines, {in_crash} in crash and {in_plinko} in Plinko.', **(undefined(name='reach') if l_0_reach is missing else l_0_reach)))
    yield '</span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!reached'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'One bet reaches {goal} with a chance of {in_crash} in crash and {in_plinko} in Plinko.', **(undefined(name='reach') if l_0_reach is missing else l_0_reach)))
    yield '</span></p>\n<div class="frame" tabindex="0"><table>\n<thead><tr><th scope="col" class="text">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'One bet'))
    yield '</th>'
    for (l_1_game, l_1_name) in (undefined(name='games') if l_0_games is missing else l_0_games):
        _loop_vars = {}
        pass
        yield '<th scope="col">'
        yield escape(l_1_name)
        yield '</th>'
    l_1_game = l_1_name = missing
    yield '</tr></thead>\n<tbody>\n'
    for (l_1_figure, l_1_label) in (('reach', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Reaches the target')), ('lose', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Loses money')), ('deviation', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Standard deviation, in bets')), ('return', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Return'))):
        _loop_vars = {}
        pass
        yield '<tr><th scope="row" class="text wraps">'
        yield escape(l_1_label)
        yield '</th>'
        for (l_2_game, l_2_name) in (undefined(name='games') if l_0_games is missing else l_0_games):
            _loop_vars = {}
            pass
            yield '<td>'
            yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), markup_join((l_2_game, '-', l_1_figure, )), '—', _loop_vars=_loop_vars))
            yield '</td>'
        l_2_game = l_2_name = missing
        yield '</tr>\n'
    l_1_figure = l_1_label = missing
    yield '</tbody>\n</table></div>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'reached'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines: {board} at {game}, paying {multiplier}.', board=(undefined(name='board') if l_0_board is missing else l_0_board), game=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator'), multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'really')))
    yield '\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'short'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Only the multiplier on display reaches the target: the payout falls just short.'))
    yield '</span></p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!reached'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'We know of no multiplier that high with {mines} at {game}.', mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v)), game=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator')))
    yield '</p>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'closing'), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='has_page') if l_0_has_page is missing else l_0_has_page)))
    yield '\n</div>\n<div class="across">\n<div class="plots">\n'
    l_1_loop = missing
    for (l_1_game, l_1_name), l_1_loop in LoopContext((undefined(name='games') if l_0_games is missing else l_0_games), undefined):
        l_1_chance_labels = resolve('chance_labels')
        _loop_vars = {}
        pass
        yield '<figure'
        if environment.getattr(l_1_loop, 'first'):
            pass
            yield ' '
            yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'reached', _loop_vars=_loop_vars))
        yield '><figcaption><b>'
        yield escape(l_1_name)
        yield '</b> '
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance of each outcome', _loop_vars=_loop_vars))
        yield '</figcaption>\n'
        def macro():
            t_6 = []
            pass
            t_6.extend((
                escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), (undefined(name='v') if l_0_v is missing else l_0_v), markup_join((l_1_game, '-bars', )), 'bars')),
                '\n',
            ))
            return concat(t_6)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        yield context.call((undefined(name='plot') if l_0_plot is missing else l_0_plot), (undefined(name='v') if l_0_v is missing else l_0_v), context.call((undefined(name='_') if l_0__ is missing else l_0__), '{game}: the chance of each multiplier. The tables give the figures.', game=l_1_name, _loop_vars=_loop_vars), (undefined(name='chance_labels') if l_1_chance_labels is missing else l_1_chance_labels), (('0', 12), ('1×', 86), ('x-middle', 197), ('x-end', 308)), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multiplier (log scale above 1×)', _loop_vars=_loop_vars), 'end', caller=caller, _loop_vars=_loop_vars)
        yield '</figure>\n'
    l_1_loop = l_1_game = l_1_name = l_1_chance_labels = missing
    yield '</div>\n<details><summary>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Plinko’s outcomes'))
    yield '</summary>\n<div class="table narrow"><div class="frame" tabindex="0"><table>\n<thead><tr><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multiplier'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance'))
    yield '</th></tr></thead>\n'
    yield escape(context.call((undefined(name='body') if l_0_body is missing else l_0_body), (undefined(name='rows') if l_0_rows is missing else l_0_rows), 'outcomes'))
    yield '\n</table></div></div>\n</details>\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'ending'), {'operators': (undefined(name='operators') if l_0_operators is missing else l_0_operators), 'preset': (undefined(name='preset') if l_0_preset is missing else l_0_preset), 'crash': (undefined(name='crash') if l_0_crash is missing else l_0_crash), 'plinko': (undefined(name='payouts') if l_0_payouts is missing else l_0_payouts)}))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=31&2=49&3=55&4=64&5=70&6=72&7=75&13=78&14=82&15=84&17=86&18=88&20=90&21=92&22=96&23=101&21=107&26=108&27=117&28=126&29=135&32=137&34=145&36=155&37=159&41=171&42=175&43=179&44=183&48=186&49=191&50=200&51=204&50=209&56=213&58=215&59=219&63=221'

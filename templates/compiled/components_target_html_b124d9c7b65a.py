from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/target.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_v = resolve('v')
    l_0_calculator = resolve('calculator')
    l_0_boards = resolve('boards')
    l_0_id = resolve('id')
    l_0_preset = resolve('preset')
    l_0_operators = resolve('operators')
    l_0_site = resolve('site')
    l_0_has_page = resolve('has_page')
    l_0_slot = l_0_when = l_0_mines = l_0_picks = l_0_board_link = l_0_strong = l_0_inputs = l_0_best = l_0_figures = l_0_caption = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/target.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/target.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/target.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/target.html') does not export the requested name 'mines'", name='mines')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/target.html') does not export the requested name 'picks'", name='picks')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines, 'picks': l_0_picks})
    context.exported_vars.difference_update(('slot', 'when', 'mines', 'picks'))
    included_template = environment.get_template('components/board_links.html', 'components/target.html')._get_default_module(context)
    l_0_board_link = getattr(included_template, 'board_link', missing)
    if l_0_board_link is missing:
        l_0_board_link = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/target.html') does not export the requested name 'board_link'", name='board_link')
    context.vars['board_link'] = l_0_board_link
    context.exported_vars.discard('board_link')
    included_template = environment.get_template('components/words.html', 'components/target.html')._get_default_module(context)
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/target.html') does not export the requested name 'strong'", name='strong')
    context.vars['strong'] = l_0_strong
    context.exported_vars.discard('strong')
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/target.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    l_0_best = context.call((undefined(name='_') if l_0__ is missing else l_0__), '{picks} with {mines}', picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v), 'best-picks'), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v), 'best-mines'))
    context.vars['best'] = l_0_best
    context.exported_vars.add('best')
    l_0_figures = {'goal': context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'goal'), 'game': context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator'), 'board': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='board_link') if l_0_board_link is missing else l_0_board_link), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='calculator') if l_0_calculator is missing else l_0_calculator), (environment.getitem(environment.getitem((undefined(name='boards') if l_0_boards is missing else l_0_boards), 0), 2) if (undefined(name='boards') if l_0_boards is missing else l_0_boards) else ''), (undefined(name='best') if l_0_best is missing else l_0_best))), 'multiplier': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'best-multiplier')), 'chance': context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'best-chance')}
    context.vars['figures'] = l_0_figures
    context.exported_vars.add('figures')
    yield '<div class="tool" id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '" data-module="target">\n<form class="inputs needs-script" autocomplete="off" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Target'))
    yield '">\n<div class="fields">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'select'), (undefined(name='id') if l_0_id is missing else l_0_id), 'aim', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Aim for'), (('multiplier', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A multiplier')), ('chance', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A least chance'))), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'aim')))
    yield '\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!by-chance'))
    yield '>'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'target', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multiplier'), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'target')))
    yield '</div>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'by-chance'))
    yield '>'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'least', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance, %'), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'least')))
    yield '</div>\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'game'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='preset') if l_0_preset is missing else l_0_preset), (undefined(name='operators') if l_0_operators is missing else l_0_operators), (undefined(name='site') if l_0_site is missing else l_0_site), bet=False))
    yield '\n'
    def macro():
        t_1 = []
        pass
        t_1.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The target must be a multiplier above 1. Using {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'goal'))),
        )
        return concat(t_1)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'target-bad', caller=caller)
    def macro():
        t_2 = []
        pass
        t_2.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That target could be read two ways. It was read as {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'target-plain'))),
        )
        return concat(t_2)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'target-ambiguous', caller=caller)
    def macro():
        t_3 = []
        pass
        t_3.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The chance must be above 0 and at most 100. Using {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'goal'))),
        )
        return concat(t_3)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'least-bad', caller=caller)
    def macro():
        t_4 = []
        pass
        t_4.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That aim is not known here, so it was not used.')),
        )
        return concat(t_4)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'aim-bad', caller=caller)
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'messages'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n</form>\n<div class="answer">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'unpriced'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>\n<p class="sentence" data-say '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!found'))
    yield '><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!by-chance'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'No board at {game} reaches {goal}.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'by-chance'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'No board at {game} has a chance of {goal} or more.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span></p>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'found'))
    yield '>\n<p class="sentence" data-say><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!by-chance'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The likeliest way to {goal} at {game} is {board}: it pays {multiplier}, {chance} of the time.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'by-chance'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The highest multiplier with a chance of {goal} or more at {game} is {board}: it pays {multiplier}, {chance} of the time.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span>\n'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Otherwise the bet is lost.'))
    yield '</p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'short'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That is {multiplier} before rounding, so the payout falls just short.', multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'really')))
    yield '</p>\n<div class="table">\n'
    l_0_caption = context.call((undefined(name='_') if l_0__ is missing else l_0__), 'One board for each count of mines, likeliest first')
    context.vars['caption'] = l_0_caption
    context.exported_vars.add('caption')
    template = environment.get_template('components/boards.html', 'components/target.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {'best': l_0_best, 'board_link': l_0_board_link, 'caption': l_0_caption, 'figures': l_0_figures, 'inputs': l_0_inputs, 'mines': l_0_mines, 'picks': l_0_picks, 'slot': l_0_slot, 'strong': l_0_strong, 'when': l_0_when}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield '</div>\n</div>\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'closing'), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='has_page') if l_0_has_page is missing else l_0_has_page)))
    yield '\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'ending'), {'operators': (undefined(name='operators') if l_0_operators is missing else l_0_operators), 'preset': (undefined(name='preset') if l_0_preset is missing else l_0_preset)}))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=21&2=36&3=42&4=48&5=50&6=53&13=57&14=59&16=61&17=63&18=67&20=71&21=73&22=82&23=91&24=100&25=109&28=111&29=113&30=115&31=125&32=127&33=135&34=137&36=141&37=144&41=151&43=153'

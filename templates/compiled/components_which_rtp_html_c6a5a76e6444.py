from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/which_rtp.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_id = resolve('id')
    l_0__ = resolve('_')
    l_0_shown = resolve('shown')
    l_0_preset = resolve('preset')
    l_0_v = resolve('v')
    l_0_matching = resolve('matching')
    l_0_nearly_matching = resolve('nearly_matching')
    l_0_has_page = resolve('has_page')
    l_0_calculator = resolve('calculator')
    l_0_operators = resolve('operators')
    l_0_between = resolve('between')
    l_0_slot = l_0_when = l_0_mines = l_0_picks = l_0_link_pattern = l_0_linked_or_plain = l_0_anchor = l_0_strong = l_0_inputs = l_0_games = missing
    try:
        t_1 = environment.filters['as_typed']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'as_typed' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/which_rtp.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/which_rtp.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/which_rtp.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/which_rtp.html') does not export the requested name 'mines'", name='mines')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/which_rtp.html') does not export the requested name 'picks'", name='picks')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines, 'picks': l_0_picks})
    context.exported_vars.difference_update(('slot', 'when', 'mines', 'picks'))
    included_template = environment.get_template('components/board_links.html', 'components/which_rtp.html')._get_default_module(context)
    l_0_link_pattern = getattr(included_template, 'link_pattern', missing)
    if l_0_link_pattern is missing:
        l_0_link_pattern = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/which_rtp.html') does not export the requested name 'link_pattern'", name='link_pattern')
    l_0_linked_or_plain = getattr(included_template, 'linked_or_plain', missing)
    if l_0_linked_or_plain is missing:
        l_0_linked_or_plain = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/which_rtp.html') does not export the requested name 'linked_or_plain'", name='linked_or_plain')
    context.vars.update({'link_pattern': l_0_link_pattern, 'linked_or_plain': l_0_linked_or_plain})
    context.exported_vars.difference_update(('link_pattern', 'linked_or_plain'))
    included_template = environment.get_template('components/words.html', 'components/which_rtp.html')._get_default_module(context)
    l_0_anchor = getattr(included_template, 'anchor', missing)
    if l_0_anchor is missing:
        l_0_anchor = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/which_rtp.html') does not export the requested name 'anchor'", name='anchor')
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/which_rtp.html') does not export the requested name 'strong'", name='strong')
    context.vars.update({'anchor': l_0_anchor, 'strong': l_0_strong})
    context.exported_vars.difference_update(('anchor', 'strong'))
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/which_rtp.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    def macro(l_1_name, l_1_links):
        t_2 = []
        l_1_linked = missing
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_links is missing:
            l_1_links = undefined("parameter 'links' was not provided", name='links')
        pass
        t_3 = []
        pass
        t_3.extend((
            '<span data-games="',
            escape(l_1_name),
            '">',
        ))
        def t_4(fiter):
            for (l_3_label, l_3_address) in fiter:
                if l_3_address:
                    yield (l_3_label, l_3_address)
        l_3_loop = missing
        for (l_3_label, l_3_address), l_3_loop in LoopContext(t_4(l_1_links), undefined):
            _loop_vars = {}
            pass
            t_3.extend((
                escape(context.call((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), l_3_address, l_3_label, _loop_vars=_loop_vars)),
                escape(('' if environment.getattr(l_3_loop, 'last') else ', ')),
            ))
        l_3_loop = l_3_label = l_3_address = missing
        t_3.append(
            '</span>',
        )
        l_1_linked = (Markup if context.eval_ctx.autoescape else identity)(concat(t_3))
        t_2.append(
            escape(context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='linked_or_plain') if l_0_linked_or_plain is missing else l_0_linked_or_plain), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='linked') if l_1_linked is missing else l_1_linked), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), l_1_name)))),
        )
        return concat(t_2)
    context.exported_vars.add('games')
    context.vars['games'] = l_0_games = Macro(environment, macro, 'games', ('name', 'links'), False, False, False, context.eval_ctx.autoescape)
    yield '<div class="tool" id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '" data-module="which-rtp">\n<form class="inputs needs-script" autocomplete="off" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Readings'))
    yield '">\n<div data-readings>\n<fieldset class="fields reading"><legend class="visually-hidden">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Reading'))
    yield '</legend>\n'
    for (l_1_name, l_1_label) in (('mines', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines')), ('picks', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks'))):
        _loop_vars = {}
        pass
        yield '<label class="field">'
        yield escape(l_1_label)
        yield ' <input name="'
        yield escape(l_1_name)
        yield '" data-own type="text" inputmode="numeric" value="'
        yield escape(environment.getitem((undefined(name='v') if l_0_v is missing else l_0_v), l_1_name))
        yield '"></label>\n'
    l_1_name = l_1_label = missing
    yield '<label class="field wide">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multiplier'))
    yield ' <input name="multiplier" data-own type="text" inputmode="decimal" placeholder="'
    yield escape(t_1(context, (undefined(name='shown') if l_0_shown is missing else l_0_shown)))
    yield '"></label>\n<button type="button" data-remove aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Remove this reading'))
    yield '">×</button>\n</fieldset>\n</div>\n<div class="fields">\n<button type="button" class="wide" data-add>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Add a reading'))
    yield '</button>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'tiles', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tiles'), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'tiles'), 'numeric'))
    yield '\n</div>\n'
    def macro():
        t_5 = []
        pass
        t_5.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A reading was left out. Each needs mines and picks that fit {tiles} tiles, and a multiplier such as {example}.', tiles=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'tiles'), example=t_1(context, '2.35'))),
        )
        return concat(t_5)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'reading-bad', caller=caller)
    def macro():
        t_6 = []
        pass
        t_6.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The readings in this link could not be read.')),
        )
        return concat(t_6)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'seen-bad', caller=caller)
    def macro():
        t_7 = []
        pass
        t_7.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Part of this link could not be read, so check that these are the inputs that you meant.')),
        )
        return concat(t_7)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'link-damaged', caller=caller)
    def macro():
        t_8 = []
        pass
        t_8.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A multiplier could be read two ways. It was read as {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'grouped'))),
        )
        return concat(t_8)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'grouped', caller=caller)
    def macro():
        t_9 = []
        pass
        t_9.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tiles must be a whole number from 4 to 100. Using {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'tiles'))),
        )
        return concat(t_9)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'tiles-bad', caller=caller)
    yield '</form>\n<div class="answer">\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'example'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'An example: {multiplier} at {picks} with {mines}.', multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'multiplier'), picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v)), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v))))
    yield '</p>\n<p class="sentence" data-say '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!answered'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Enter a multiplier from the game’s panel.'))
    yield '</p>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'answered'))
    yield '>\n<p class="sentence" data-say><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'explained'))
    yield '><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!pinned'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The RTP is between {lowest} and {highest}.', lowest=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'lowest')), highest=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'highest'))))
    yield '</span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'pinned'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The RTP is about {rtp}.', rtp=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'lowest'))))
    yield '</span></span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!explained'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'No single RTP explains these readings.'))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'matches'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That matches {games}.', games=context.call((undefined(name='games') if l_0_games is missing else l_0_games), 'matches', (undefined(name='matching') if l_0_matching is missing else l_0_matching))))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'near-matches'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '{games} would match if the panel shows a tie or a whole cent one cent low, as panels can.', games=context.call((undefined(name='games') if l_0_games is missing else l_0_games), 'near-matches', (undefined(name='nearly_matching') if l_0_nearly_matching is missing else l_0_nearly_matching))))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!any-match'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'No operator known here matches.'))
    yield '</span></p>\n<p '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'ruled-out'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Ruled out: {games}.', games=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'ruled-out')))
    yield '</p>\n<p '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'generous'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That is more than a fair game pays: check the mines and picks.'))
    yield '</p>\n<p '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!explained'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Check for a slip, or for a cap on high multipliers.'))
    yield '</p>\n<p '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'next-chance'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'To narrow it most, look next at {board}, which is reached {chance} of the time. A demo game will do.', board=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='_') if l_0__ is missing else l_0__), '{picks} with {mines}', picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v), 'next-picks'), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v), 'next-mines'))), chance=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'next-chance')))
    yield '</p>\n<dl class="intervals">\n'
    for (l_1_rule, l_1_label) in (('half-up', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rounded half up')), ('down', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rounded down')), ('half-even', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rounded half even'))):
        _loop_vars = {}
        pass
        yield '<div><dt>'
        yield escape(l_1_label)
        yield '</dt><dd>'
        yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), l_1_rule, context.call((undefined(name='_') if l_0__ is missing else l_0__), 'no RTP fits', _loop_vars=_loop_vars), _loop_vars=_loop_vars))
        yield '<small>'
        yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), markup_join((l_1_rule, '-exact', )), _loop_vars=_loop_vars))
        yield '</small></dd></div>\n'
    l_1_rule = l_1_label = missing
    yield '</dl>\n</div>\n<p class="actions">'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'copy')))
    yield '</p>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'no_script'), (undefined(name='has_page') if l_0_has_page is missing else l_0_has_page)))
    yield '\n</div>\n'
    yield escape(context.call((undefined(name='link_pattern') if l_0_link_pattern is missing else l_0_link_pattern), (undefined(name='calculator') if l_0_calculator is missing else l_0_calculator), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), {}, 'game')))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'ending'), {'operators': (undefined(name='operators') if l_0_operators is missing else l_0_operators), 'preset': (undefined(name='preset') if l_0_preset is missing else l_0_preset), 'between': (undefined(name='between') if l_0_between is missing else l_0_between)}))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=29&2=44&3=53&4=62&5=64&6=76&7=97&9=103&10=105&12=107&13=109&14=113&17=121&18=125&22=127&23=129&25=131&26=140&27=149&28=158&29=167&32=177&33=181&34=185&35=187&36=197&37=201&38=205&39=209&40=213&41=217&42=221&43=225&45=229&46=233&50=241&51=243&53=245&54=247'

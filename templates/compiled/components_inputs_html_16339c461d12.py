from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/inputs.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_slot = l_0_when = l_0_mines = l_0_anchor = l_0_chooser = l_0_field = l_0_stepper = l_0_mines_field = l_0_board = l_0_options = l_0_select = l_0_game = l_0_message = l_0_messages = l_0_copy = l_0_no_script = l_0_excluded = l_0_closing = l_0_unpriced = l_0_ending = missing
    try:
        t_1 = environment.filters['as_typed']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'as_typed' found.")
    try:
        t_2 = environment.filters['default']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'default' found.")
    try:
        t_3 = environment.filters['tojson']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'tojson' found.")
    try:
        t_4 = environment.tests['defined']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No test named 'defined' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/inputs.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/inputs.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/inputs.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/inputs.html') does not export the requested name 'mines'", name='mines')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines})
    context.exported_vars.difference_update(('slot', 'when', 'mines'))
    included_template = environment.get_template('components/words.html', 'components/inputs.html')._get_default_module(context)
    l_0_anchor = getattr(included_template, 'anchor', missing)
    if l_0_anchor is missing:
        l_0_anchor = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/inputs.html') does not export the requested name 'anchor'", name='anchor')
    context.vars['anchor'] = l_0_anchor
    context.exported_vars.discard('anchor')
    l_0_chooser = context.vars['chooser'] = environment.get_template('components/chooser.html', 'components/inputs.html')._get_default_module(context)
    context.exported_vars.discard('chooser')
    yield '\n'
    def macro(l_1_id, l_1_name, l_1_label, l_1_value, l_1_mode):
        t_5 = []
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_label is missing:
            l_1_label = undefined("parameter 'label' was not provided", name='label')
        if l_1_value is missing:
            l_1_value = undefined("parameter 'value' was not provided", name='value')
        if l_1_mode is missing:
            l_1_mode = 'decimal'
        pass
        t_5.extend((
            '<div class="field"><label for="',
            escape(l_1_id),
            '-',
            escape(l_1_name),
            '">',
            escape(l_1_label),
            '</label>\n<input id="',
            escape(l_1_id),
            '-',
            escape(l_1_name),
            '" name="',
            escape(l_1_name),
            '" type="text" inputmode="',
            escape(l_1_mode),
            '" value="',
            escape((t_1(context, l_1_value) if (l_1_mode == 'decimal') else l_1_value)),
            '"></div>\n',
        ))
        return concat(t_5)
    context.exported_vars.add('field')
    context.vars['field'] = l_0_field = Macro(environment, macro, 'field', ('id', 'name', 'label', 'value', 'mode'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_id, l_1_name, l_1_label, l_1_value, l_1_caller):
        t_6 = []
        l_1__ = resolve('_')
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_label is missing:
            l_1_label = undefined("parameter 'label' was not provided", name='label')
        if l_1_value is missing:
            l_1_value = undefined("parameter 'value' was not provided", name='value')
        pass
        t_6.extend((
            '<div class="field"><label for="',
            escape(l_1_id),
            '-',
            escape(l_1_name),
            '">',
            escape(l_1_label),
            '</label>\n<div class="stepper">\n<button type="button" data-step="-1" aria-label="',
            escape((context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Fewer mines') if (l_1_name == 'mines') else context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Fewer picks'))),
            '">−</button>\n<input id="',
            escape(l_1_id),
            '-',
            escape(l_1_name),
            '" name="',
            escape(l_1_name),
            '" type="text" inputmode="numeric" value="',
            escape(l_1_value),
            '" aria-describedby="',
            escape(l_1_id),
            '-',
            escape(l_1_name),
            '-range">\n<button type="button" data-step="1" aria-label="',
            escape((context.call((undefined(name='_') if l_1__ is missing else l_1__), 'More mines') if (l_1_name == 'mines') else context.call((undefined(name='_') if l_1__ is missing else l_1__), 'More picks'))),
            '">+</button>\n</div>\n<small id="',
            escape(l_1_id),
            '-',
            escape(l_1_name),
            '-range">',
            escape(context.call(l_1_caller)),
            '</small></div>\n',
        ))
        return concat(t_6)
    context.exported_vars.add('stepper')
    context.vars['stepper'] = l_0_stepper = Macro(environment, macro, 'stepper', ('id', 'name', 'label', 'value'), False, False, True, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_id, l_1_v):
        t_7 = []
        l_1__ = resolve('_')
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        pass
        def macro():
            t_8 = []
            pass
            t_8.extend((
                '<span ',
                escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, '!offered-mines')),
                '>',
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '{least} to {most} on {tiles} tiles', least=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'least-mines'), most=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'most-mines'), tiles=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'tiles'))),
                '</span><span ',
                escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'offered-mines')),
                '>',
                escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'offered-mines')),
                '</span>',
            ))
            return concat(t_8)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_7.append(context.call((undefined(name='stepper') if l_0_stepper is missing else l_0_stepper), l_1_id, 'mines', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Mines'), environment.getattr(l_1_v, 'mines'), caller=caller))
        return concat(t_7)
    context.exported_vars.add('mines_field')
    context.vars['mines_field'] = l_0_mines_field = Macro(environment, macro, 'mines_field', ('id', 'v'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_id, l_1_v):
        t_9 = []
        l_1__ = resolve('_')
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        pass
        t_9.extend((
            '<div class="fields">\n',
            escape(context.call((undefined(name='mines_field') if l_0_mines_field is missing else l_0_mines_field), l_1_id, l_1_v)),
            '\n',
        ))
        def macro():
            t_10 = []
            pass
            t_10.append(
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '1 to {most} with {mines}', most=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'most-picks'), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), l_1_v))),
            )
            return concat(t_10)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_9.append(context.call((undefined(name='stepper') if l_0_stepper is missing else l_0_stepper), l_1_id, 'picks', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Picks'), environment.getattr(l_1_v, 'picks'), caller=caller))
        t_9.append(
            '</div>\n',
        )
        return concat(t_9)
    context.exported_vars.add('board')
    context.vars['board'] = l_0_board = Macro(environment, macro, 'board', ('id', 'v'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_choices, l_1_chosen):
        t_11 = []
        if l_1_choices is missing:
            l_1_choices = undefined("parameter 'choices' was not provided", name='choices')
        if l_1_chosen is missing:
            l_1_chosen = undefined("parameter 'chosen' was not provided", name='chosen')
        pass
        for (l_2_value, l_2_label) in l_1_choices:
            _loop_vars = {}
            pass
            t_11.extend((
                '<option value="',
                escape(l_2_value),
                '"',
                escape((' selected' if (l_2_value == l_1_chosen) else cond_expr_undefined("the inline if-expression on line 36 in 'components/inputs.html' evaluated to false and no else section was defined."))),
                '>',
                escape(l_2_label),
                '</option>\n',
            ))
        l_2_value = l_2_label = missing
        return concat(t_11)
    context.exported_vars.add('options')
    context.vars['options'] = l_0_options = Macro(environment, macro, 'options', ('choices', 'chosen'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_id, l_1_name, l_1_label, l_1_choices, l_1_chosen, l_1_caller):
        t_12 = []
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_label is missing:
            l_1_label = undefined("parameter 'label' was not provided", name='label')
        if l_1_choices is missing:
            l_1_choices = undefined("parameter 'choices' was not provided", name='choices')
        if l_1_chosen is missing:
            l_1_chosen = undefined("parameter 'chosen' was not provided", name='chosen')
        pass
        t_12.extend((
            '<div class="field wide"><label for="',
            escape(l_1_id),
            '-',
            escape(l_1_name),
            '">',
            escape(l_1_label),
            '</label>\n<select id="',
            escape(l_1_id),
            '-',
            escape(l_1_name),
            '" name="',
            escape(l_1_name),
            '">\n',
            escape(context.call((undefined(name='options') if l_0_options is missing else l_0_options), l_1_choices, l_1_chosen)),
            escape((context.call(l_1_caller) if t_4(l_1_caller) else cond_expr_undefined("the inline if-expression on line 43 in 'components/inputs.html' evaluated to false and no else section was defined."))),
            '</select></div>\n',
        ))
        return concat(t_12)
    context.exported_vars.add('select')
    context.vars['select'] = l_0_select = Macro(environment, macro, 'select', ('id', 'name', 'label', 'choices', 'chosen'), False, False, True, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_id, l_1_v, l_1_preset, l_1_operators, l_1_site, l_1_bet):
        t_13 = []
        l_1__ = resolve('_')
        l_1_picker = missing
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_preset is missing:
            l_1_preset = undefined("parameter 'preset' was not provided", name='preset')
        if l_1_operators is missing:
            l_1_operators = undefined("parameter 'operators' was not provided", name='operators')
        if l_1_site is missing:
            l_1_site = undefined("parameter 'site' was not provided", name='site')
        if l_1_bet is missing:
            l_1_bet = True
        pass
        l_1_picker = environment.getattr(l_1_operators, 'picker')
        t_13.append(
            '<div class="fields wager">\n',
        )
        if environment.getattr(l_1_operators, 'long_list'):
            pass
            t_13.extend((
                escape(context.call(environment.getattr((undefined(name='chooser') if l_0_chooser is missing else l_0_chooser), 'field'), l_1_id, l_1_v)),
                '\n',
            ))
        else:
            pass
            def macro():
                t_14 = []
                pass
                t_14.extend((
                    escape(context.call((undefined(name='options') if l_0_options is missing else l_0_options), [('', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Another game'))], environment.getattr((undefined(name='picker') if l_1_picker is missing else l_1_picker), 'operator'))),
                    '\n',
                ))
                return concat(t_14)
            caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
            t_13.append(context.call((undefined(name='select') if l_0_select is missing else l_0_select), l_1_id, 'operator', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Operator'), environment.getattr((undefined(name='picker') if l_1_picker is missing else l_1_picker), 'operators'), environment.getattr((undefined(name='picker') if l_1_picker is missing else l_1_picker), 'operator'), caller=caller))
        t_13.extend((
            escape(context.call((undefined(name='field') if l_0_field is missing else l_0_field), l_1_id, 'rtp', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'RTP, %'), (environment.getattr(l_1_preset, 'rtp') if environment.getattr(l_1_v, 'priced') else ''))),
            '\n',
        ))
        if l_1_bet:
            pass
            t_13.extend((
                escape(context.call((undefined(name='field') if l_0_field is missing else l_0_field), l_1_id, 'bet', (context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Bet, {currency}', currency=environment.getattr(l_1_site, 'currency_label')) if environment.getattr(l_1_site, 'currency_label') else context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Bet')), environment.getattr(l_1_preset, 'bet'))),
                '\n',
            ))
        t_13.append(
            '</div>\n',
        )
        if environment.getattr(l_1_operators, 'long_list'):
            pass
            t_13.append(
                escape(context.call(environment.getattr((undefined(name='chooser') if l_0_chooser is missing else l_0_chooser), 'dialog'), l_1_id)),
            )
        t_13.extend((
            '<div class="field beside" ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'several-games')),
            '><label for="',
            escape(l_1_id),
            '-game">',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Game')),
            '</label>\n<select id="',
            escape(l_1_id),
            '-game" name="game" data-own>\n',
            escape(context.call((undefined(name='options') if l_0_options is missing else l_0_options), environment.getattr((undefined(name='picker') if l_1_picker is missing else l_1_picker), 'games'), context.call(environment.getattr(l_1_preset, 'get'), 'base', environment.getattr(l_1_preset, 'operator')))),
            '</select></div>\n<div class="fields" ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'custom')),
            '>\n',
            escape(context.call((undefined(name='select') if l_0_select is missing else l_0_select), l_1_id, 'rounding', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Rounding'), (('half-up', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Half up')), ('down', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Down')), ('half-even', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Half even'))), environment.getattr(l_1_preset, 'rounding'))),
            '\n',
            escape(context.call((undefined(name='field') if l_0_field is missing else l_0_field), l_1_id, 'tiles', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Tiles'), environment.getattr(l_1_preset, 'tiles'), 'numeric')),
            '\n</div>\n',
        ))
        return concat(t_13)
    context.exported_vars.add('game')
    context.vars['game'] = l_0_game = Macro(environment, macro, 'game', ('id', 'v', 'preset', 'operators', 'site', 'bet'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_name, l_1_caller):
        t_15 = []
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        pass
        t_15.extend((
            '<p class="message" data-when="',
            escape(l_1_name),
            '" data-say hidden>',
            escape(context.call(l_1_caller)),
            '</p>\n',
        ))
        return concat(t_15)
    context.exported_vars.add('message')
    context.vars['message'] = l_0_message = Macro(environment, macro, 'message', ('name',), False, False, True, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v):
        t_16 = []
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        pass
        def macro():
            t_17 = []
            l_2__ = resolve('_')
            pass
            t_17.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Part of this link could not be read, so check that these are the inputs that you meant.')),
            )
            return concat(t_17)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'link-damaged', caller=caller))
        def macro():
            t_18 = []
            l_2__ = resolve('_')
            pass
            t_18.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Mines must be a whole number from {least} to {most}. Using {value}.', least=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'least-mines'), most=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'most-mines'), value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'mines'))),
            )
            return concat(t_18)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'mines-bad', caller=caller))
        def macro():
            t_19 = []
            l_2__ = resolve('_')
            pass
            t_19.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Picks must be a whole number from 1 to {most}, or 0 for none. Using {value}.', most=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'most-picks'), value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'picks'))),
            )
            return concat(t_19)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'picks-bad', caller=caller))
        def macro():
            t_20 = []
            l_2__ = resolve('_')
            pass
            t_20.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Mines changed to {value}, the nearest that this game offers.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'mines'))),
            )
            return concat(t_20)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'mines-moved', caller=caller))
        def macro():
            t_21 = []
            l_2__ = resolve('_')
            pass
            t_21.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Picks lowered to {value}: there are no more safe tiles.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'picks'))),
            )
            return concat(t_21)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'picks-lowered', caller=caller))
        def macro():
            t_22 = []
            l_2__ = resolve('_')
            pass
            t_22.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'That operator is not known here. Using {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'operator'))),
            )
            return concat(t_22)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'operator-bad', caller=caller))
        def macro():
            t_23 = []
            l_2__ = resolve('_')
            pass
            t_23.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Give the RTP as a percentage up to 100, such as {example}. Using {value}.', example=t_1(context, '96.5'), value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'operator'))),
            )
            return concat(t_23)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'rtp-bad', caller=caller))
        def macro():
            t_24 = []
            l_2__ = resolve('_')
            pass
            t_24.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'That rounding is not known here, so it was not used.')),
            )
            return concat(t_24)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'rounding-bad', caller=caller))
        def macro():
            t_25 = []
            l_2__ = resolve('_')
            pass
            t_25.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Tiles must be a whole number from 4 to 100. Using {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'tiles'))),
            )
            return concat(t_25)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'tiles-bad', caller=caller))
        def macro():
            t_26 = []
            l_2__ = resolve('_')
            pass
            t_26.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The bet must be a number from 0, with up to 12 digits and 8 decimals. The last good one was {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'bet'))),
            )
            return concat(t_26)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'bet-bad', caller=caller))
        def macro():
            t_27 = []
            l_2__ = resolve('_')
            pass
            t_27.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'That bet could be read two ways. It was read as {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), {}, 'bet-plain'))),
            )
            return concat(t_27)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_16.append(context.call((undefined(name='message') if l_0_message is missing else l_0_message), 'bet-ambiguous', caller=caller))
        return concat(t_16)
    context.exported_vars.add('messages')
    context.vars['messages'] = l_0_messages = Macro(environment, macro, 'messages', ('v',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro():
        t_28 = []
        l_1__ = resolve('_')
        pass
        t_28.extend((
            '<button type="button" class="needs-script" data-copy>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Copy link')),
            '</button>\n<span class="key" data-when="copied" data-say hidden>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Link copied.')),
            '</span>\n<span class="key" data-when="uncopied" data-say hidden>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Copy it from the address bar.')),
            '</span>\n',
        ))
        return concat(t_28)
    context.exported_vars.add('copy')
    context.vars['copy'] = l_0_copy = Macro(environment, macro, 'copy', (), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_has_page):
        t_29 = []
        l_1__ = resolve('_')
        if l_1_has_page is missing:
            l_1_has_page = undefined("parameter 'has_page' was not provided", name='has_page')
        pass
        t_29.extend((
            '<p class="no-script note">',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Without JavaScript this shows one example.')),
            '\n',
        ))
        if context.call(l_1_has_page, '/operators/'):
            pass
            t_29.append(
                escape(context.call((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), '/operators/', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Every board is in the operators’ tables.'))),
            )
        t_29.append(
            '</p>\n',
        )
        return concat(t_29)
    context.exported_vars.add('no_script')
    context.vars['no_script'] = l_0_no_script = Macro(environment, macro, 'no_script', ('has_page',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v):
        t_30 = []
        l_1__ = resolve('_')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        pass
        t_30.extend((
            '<p class="key" ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'upper-bound')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The figures for {game} are the most that it pays, on the smallest bets.', game=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'operator'))),
            '</p>\n<p class="key" ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'excluded')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '{game} is shown for comparison only: its terms exclude {countries}.', game=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'operator'), countries=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'excluded'))),
            '</p>\n',
        ))
        return concat(t_30)
    context.exported_vars.add('excluded')
    context.vars['excluded'] = l_0_excluded = Macro(environment, macro, 'excluded', ('v',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_has_page):
        t_31 = []
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_has_page is missing:
            l_1_has_page = undefined("parameter 'has_page' was not provided", name='has_page')
        pass
        t_31.extend((
            escape(context.call((undefined(name='excluded') if l_0_excluded is missing else l_0_excluded), l_1_v)),
            '\n<p class="actions">',
            escape(context.call((undefined(name='copy') if l_0_copy is missing else l_0_copy))),
            '</p>\n',
            escape(context.call((undefined(name='no_script') if l_0_no_script is missing else l_0_no_script), l_1_has_page)),
            '\n',
        ))
        return concat(t_31)
    context.exported_vars.add('closing')
    context.vars['closing'] = l_0_closing = Macro(environment, macro, 'closing', ('v', 'has_page'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v):
        t_32 = []
        l_1__ = resolve('_')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        pass
        t_32.extend((
            '<p class="sentence" data-say ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, '!priced')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'We found no published RTP for {game}, so there is no multiplier to work from. Choose another operator, or type an RTP.', game=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'operator'))),
            '</p>\n',
        ))
        return concat(t_32)
    context.exported_vars.add('unpriced')
    context.vars['unpriced'] = l_0_unpriced = Macro(environment, macro, 'unpriced', ('v',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_settings):
        t_33 = []
        if l_1_settings is missing:
            l_1_settings = undefined("parameter 'settings' was not provided", name='settings')
        pass
        t_33.extend((
            '<p class="visually-hidden" role="status"></p>\n<script type="application/json">',
            escape(t_3(context.eval_ctx, l_1_settings)),
            '</script>\n',
        ))
        if (t_4(environment.getattr(l_1_settings, 'operators')) and t_2(environment.getattr(environment.getattr(l_1_settings, 'operators'), 'long_list'), None)):
            pass
            t_33.append(
                escape(context.call(environment.getattr((undefined(name='chooser') if l_0_chooser is missing else l_0_chooser), 'files'), environment.getattr(environment.getattr(l_1_settings, 'operators'), 'long_list'))),
            )
        return concat(t_33)
    context.exported_vars.add('ending')
    context.vars['ending'] = l_0_ending = Macro(environment, macro, 'ending', ('settings',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=36&3=48&4=54&6=57&7=72&8=78&11=93&12=107&14=113&15=115&16=127&18=129&21=140&22=148&23=153&22=164&27=169&29=179&30=182&34=198&35=205&36=210&40=222&41=237&42=243&43=249&46=257&47=274&49=278&50=281&52=286&53=290&52=295&56=297&57=300&58=303&61=309&62=316&63=322&64=324&65=326&66=328&67=330&71=337&72=344&75=353&76=358&77=368&78=378&79=388&80=398&81=408&82=418&83=428&84=438&85=448&86=458&89=472&90=478&91=480&92=482&95=489&96=497&97=500&101=512&102=520&103=524&106=533&107=541&108=543&109=545&112=552&113=560&117=569&119=576&120=579'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/verifier.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_id = resolve('id')
    l_0__ = resolve('_')
    l_0_operators = resolve('operators')
    l_0_offer = resolve('offer')
    l_0_schemes = resolve('schemes')
    l_0_example = resolve('example')
    l_0_v = resolve('v')
    l_0_range = resolve('range')
    l_0_has_page = resolve('has_page')
    l_0__in = resolve('_in')
    l_0_rows = resolve('rows')
    l_0_dict = resolve('dict')
    l_0_body = l_0_slot = l_0_when = l_0_strong = l_0_checks = l_0_said = l_0_inputs = l_0_text_field = l_0_code = missing
    try:
        t_1 = environment.filters['safe']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'safe' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/verifier.html')._get_default_module(context)
    l_0_body = getattr(included_template, 'body', missing)
    if l_0_body is missing:
        l_0_body = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/verifier.html') does not export the requested name 'body'", name='body')
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/verifier.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/verifier.html') does not export the requested name 'when'", name='when')
    context.vars.update({'body': l_0_body, 'slot': l_0_slot, 'when': l_0_when})
    context.exported_vars.difference_update(('body', 'slot', 'when'))
    included_template = environment.get_template('components/words.html', 'components/verifier.html')._get_default_module(context)
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/verifier.html') does not export the requested name 'strong'", name='strong')
    context.vars['strong'] = l_0_strong
    context.exported_vars.discard('strong')
    included_template = environment.get_template('components/verifier_checks.html', 'components/verifier.html')._get_default_module(context)
    l_0_checks = getattr(included_template, 'checks', missing)
    if l_0_checks is missing:
        l_0_checks = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/verifier.html') does not export the requested name 'checks'", name='checks')
    l_0_said = getattr(included_template, 'said', missing)
    if l_0_said is missing:
        l_0_said = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/verifier.html') does not export the requested name 'said'", name='said')
    context.vars.update({'checks': l_0_checks, 'said': l_0_said})
    context.exported_vars.difference_update(('checks', 'said'))
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/verifier.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    def macro(l_1_name, l_1_label):
        t_2 = []
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_label is missing:
            l_1_label = undefined("parameter 'label' was not provided", name='label')
        pass
        t_2.extend((
            '<div class="field"><label for="',
            escape((undefined(name='id') if l_0_id is missing else l_0_id)),
            '-',
            escape(l_1_name),
            '">',
            escape(l_1_label),
            '</label>\n<input id="',
            escape((undefined(name='id') if l_0_id is missing else l_0_id)),
            '-',
            escape(l_1_name),
            '" name="',
            escape(l_1_name),
            '" type="text" class="code" dir="ltr" spellcheck="false" autocapitalize="off"></div>\n',
        ))
        return concat(t_2)
    context.exported_vars.add('text_field')
    context.vars['text_field'] = l_0_text_field = Macro(environment, macro, 'text_field', ('name', 'label'), False, False, False, context.eval_ctx.autoescape)
    def macro(l_1_text):
        t_3 = []
        if l_1_text is missing:
            l_1_text = undefined("parameter 'text' was not provided", name='text')
        pass
        t_3.extend((
            '<code>',
            escape(l_1_text),
            '</code>',
        ))
        return concat(t_3)
    context.exported_vars.add('code')
    context.vars['code'] = l_0_code = Macro(environment, macro, 'code', ('text',), False, False, False, context.eval_ctx.autoescape)
    yield '<div class="tool verifier" id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '" data-module="verifier">\n<form class="inputs needs-script" autocomplete="off" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The round'))
    yield '">\n<div class="fields" '
    yield escape((Markup('data-when="full"') if (undefined(name='operators') if l_0_operators is missing else l_0_operators) else 'hidden'))
    yield '>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'select'), (undefined(name='id') if l_0_id is missing else l_0_id), 'operator', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Operator'), ((undefined(name='operators') if l_0_operators is missing else l_0_operators) + [('', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Another game'))]), environment.getattr((undefined(name='offer') if l_0_offer is missing else l_0_offer), 'opening')))
    yield '\n<div class="field" data-when="several-games" hidden><label for="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '-game">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Game'))
    yield '</label>\n<select id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '-game" name="game"></select></div>\n</div>\n'
    def macro():
        t_4 = []
        pass
        t_4.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'We do not know the scheme of the game that you came from. Choose a scheme only if the casino names it.')),
        )
        return concat(t_4)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'game-unknown', caller=caller)
    yield '<div class="fields">\n<div class="field wide"><label for="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '-scheme">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Scheme'))
    yield '</label>\n<select id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '-scheme" name="scheme">\n'
    for (l_1_key, l_1_scheme) in context.call(environment.getattr((undefined(name='schemes') if l_0_schemes is missing else l_0_schemes), 'items')):
        _loop_vars = {}
        pass
        yield '<option value="'
        yield escape(l_1_key)
        yield '"'
        if (not environment.getattr(l_1_scheme, 'has_grid')):
            pass
            yield ' data-when="full"'
        yield '>'
        yield escape(environment.getattr(l_1_scheme, 'name'))
        yield '</option>\n'
    l_1_key = l_1_scheme = missing
    yield '</select></div>\n<div data-when="full">'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'tiles', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tiles'), environment.getattr((undefined(name='example') if l_0_example is missing else l_0_example), 'tiles'), 'numeric'))
    yield '</div>\n</div>\n'
    yield escape(context.call((undefined(name='text_field') if l_0_text_field is missing else l_0_text_field), 'server-seed', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Server seed, as revealed')))
    yield '\n'
    yield escape(context.call((undefined(name='text_field') if l_0_text_field is missing else l_0_text_field), 'client-seed', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Client seed')))
    yield '\n<div class="fields">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'nonce', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Nonce, or a range'), environment.getattr((undefined(name='example') if l_0_example is missing else l_0_example), 'nonce'), 'text'))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'mines', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines'), environment.getattr((undefined(name='example') if l_0_example is missing else l_0_example), 'mines'), 'numeric'))
    yield '\n</div>\n'
    yield escape(context.call((undefined(name='text_field') if l_0_text_field is missing else l_0_text_field), 'hash', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Hash shown before the round (optional)')))
    yield '\n<fieldset data-when="full"><legend>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'What happened (optional)'))
    yield '</legend>\n<div class="fields">\n'
    yield escape(context.call((undefined(name='text_field') if l_0_text_field is missing else l_0_text_field), 'seen', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines that you saw')))
    yield '\n'
    yield escape(context.call((undefined(name='text_field') if l_0_text_field is missing else l_0_text_field), 'opened', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tiles that you opened')))
    yield '\n</div>\n<small>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Give the casino’s tile numbers ({numbers}) or, where a grid is drawn, its names ({names}).', numbers='3, 7, 12', names='D1, C2'))
    yield '</small>\n<div class="fields">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'bet', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Bet'), ''))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'payout', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Payout, with the bet'), ''))
    yield '\n</div>\n</fieldset>\n<p class="actions"><button type="button" data-example>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Fill in a worked example'))
    yield '</button></p>\n</form>\n<div class="answer">\n'
    for (l_1_name, l_1_text) in context.call(environment.getattr({'no-crypto': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This browser offers no Web Crypto here, so nothing can be verified. It needs an https address.'), 'hash-as-seed': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The server seed is the hash itself. Use the seed that the casino reveals once you change to a new one.'), 'swapped': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The server seed and the hash are the wrong way round.'), 'seeds-swapped': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The server seed and the client seed are the wrong way round.'), 'seed-bad': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'In the {scheme} scheme, a server seed is pairs of the characters 0 to 9 and a to f. This one is not.', scheme=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'scheme-name')), 'server-spaced': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The server seed has a space around it. It was kept, and it changes the board.'), 'client-spaced': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The client seed has a space around it. It was kept, and it changes the board.'), 'server-invisible': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The server seed holds an invisible character ({codes}). It was kept, and it changes the board.', codes=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'server-invisible')), 'client-invisible': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The client seed holds an invisible character ({codes}). It was kept, and it changes the board.', codes=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'client-invisible')), 'client-empty': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The client seed is empty. Unless it was empty in the round, the board is wrong.'), 'hash-bad': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A hash is 64 characters, 0 to 9 and a to f. This one was not used.'), 'nonce-bad': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The nonce must be a whole number from 0 to 2⁵³, or a range of up to {most} such as 1-1000.', most=environment.getitem((undefined(name='v') if l_0_v is missing else l_0_v), 'most-nonces')), 'tiles-bad': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tiles must be a whole number from 4 to 100.'), 'only-tiles': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The {scheme} scheme is known only for a board of {tiles} tiles.', scheme=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'scheme-name'), tiles=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'only-tiles')), 'mines-bad': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines must be a whole number from 1 to {most}.', most=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'most-mines')), 'one-nonce': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'To check what happened, give one nonce and not a range.'), 'seen-bad': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The mines that you saw could not be read. Give each once, as a tile of this board.'), 'seen-too-many': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'You gave more mines than the round has. Check the number of mines.'), 'opened-bad': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The tiles that you opened could not be read. Give each once, as a tile of this board.'), 'money-bad': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The bet and the payout must be numbers from 0, with up to 12 digits and 18 decimals.'), 'money-incomplete': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'To check the money, give the tiles that you opened, the bet and the payout.'), 'money-ambiguous': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'An amount could be read two ways. The bet was read as {bet}, and the payout as {payout}.', bet=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'bet-read'), payout=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'payout-read'))}, 'items')):
        _loop_vars = {}
        pass
        def macro():
            t_5 = []
            pass
            t_5.append(
                escape(l_1_text),
            )
            return concat(t_5)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), l_1_name, caller=caller, _loop_vars=_loop_vars)
    l_1_name = l_1_text = missing
    yield '<p class="sentence" data-say '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!answered'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Enter a round’s seeds, nonce and mines.'))
    yield '</p>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'answered'))
    yield '>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'example'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A worked example, with the server seed {server} and the client seed {client}.', server=context.call((undefined(name='code') if l_0_code is missing else l_0_code), environment.getitem((undefined(name='example') if l_0_example is missing else l_0_example), 'server-seed')), client=context.call((undefined(name='code') if l_0_code is missing else l_0_code), environment.getitem((undefined(name='example') if l_0_example is missing else l_0_example), 'client-seed'))))
    yield '</p>\n'
    yield escape(context.call((undefined(name='checks') if l_0_checks is missing else l_0_checks)))
    yield '\n<div data-when="!withheld">\n<p class="sentence" data-say '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'numbers'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'At nonce {nonce} the mines are on {tiles}.', nonce=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'nonce'), tiles=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'numbers'))))
    yield '</p>\n<p data-say><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'numbers'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The {scheme} scheme numbers the tiles from {first} to {last}.', scheme=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'scheme-name'), first=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'first-number'), last=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'last-number')))
    yield '</span>\n<span data-when="!gridless">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'On the grid, the mines are on {tiles}.', tiles=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'names'))))
    yield '</span>\n<span data-when="gridless" hidden>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'We do not know where each number lies on its grid, so none is drawn.'))
    yield '</span></p>\n<table class="board" dir="ltr" data-board data-mine="✱" data-safe="·">\n<caption class="visually-hidden">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The board. A star is a mine.'))
    yield '</caption>\n<thead><tr><th scope="col"><span class="visually-hidden">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Row'))
    yield '</span></th>'
    for l_1_letter in 'ABCDE':
        _loop_vars = {}
        pass
        yield '<th scope="col">'
        yield escape(l_1_letter)
        yield '</th>'
    l_1_letter = missing
    yield '</tr></thead>\n<tbody>\n'
    for l_1_row in context.call((undefined(name='range') if l_0_range is missing else l_0_range), 5):
        _loop_vars = {}
        pass
        yield '<tr><th scope="row">'
        yield escape((l_1_row + 1))
        yield '</th>'
        for l_2_tile in context.call((undefined(name='range') if l_0_range is missing else l_0_range), (5 * l_1_row), ((5 * l_1_row) + 5), _loop_vars=_loop_vars):
            l_2_mines = resolve('mines')
            _loop_vars = {}
            pass
            if (l_2_tile in (undefined(name='mines') if l_2_mines is missing else l_2_mines)):
                pass
                yield '<td class="hit">✱'
            else:
                pass
                yield '<td>'
            yield '<small>'
            yield escape(l_2_tile)
            yield '</small></td>'
        l_2_tile = l_2_mines = missing
        yield '</tr>\n'
    l_1_row = missing
    yield '</tbody>\n</table>\n</div>\n<p class="key">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'SHA-256 of the server seed: {hash}', hash=context.call((undefined(name='code') if l_0_code is missing else l_0_code), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'commitment'))))
    yield '</p>\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'no_script'), (undefined(name='has_page') if l_0_has_page is missing else l_0_has_page)))
    yield '\n</div>\n<div class="across" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'answered'))
    yield '><div data-when="!withheld">\n<div class="table" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'several'))
    yield '><div class="frame tall" tabindex="0"><table>\n<caption>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Every round in the range'))
    yield '</caption>\n<thead><tr><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Nonce'))
    yield '</th><th scope="col" class="text">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines'))
    yield '</th><th scope="col" class="text">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'As tiles, from 0'))
    yield '</th></tr></thead>\n<tbody data-rounds></tbody>\n</table></div></div>\n<div class="table"><div class="frame" tabindex="0"><table class="steps">\n<caption>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'How each mine is drawn at nonce {nonce}', nonce=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'nonce')))
    yield '</caption>\n<thead><tr>'
    for l_1_name in (context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'a hidden bomb', 'Mine'), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tile (from 0)'), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Message'), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Bytes'), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Number')):
        _loop_vars = {}
        pass
        yield '<th scope="col">'
        yield escape(l_1_name)
        yield '</th>'
    l_1_name = missing
    yield '</tr></thead>\n'
    yield escape(context.call((undefined(name='body') if l_0_body is missing else l_0_body), (undefined(name='rows') if l_0_rows is missing else l_0_rows), 'steps'))
    yield '\n</table></div></div>\n'
    for (l_1_key, l_1_scheme) in context.call(environment.getattr((undefined(name='schemes') if l_0_schemes is missing else l_0_schemes), 'items')):
        _loop_vars = {}
        pass
        yield '<div '
        yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), markup_join(('is-', l_1_key, )), _loop_vars=_loop_vars))
        yield '>\n<p>'
        yield escape(environment.getattr(l_1_scheme, 'method'))
        yield ' '
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'To repeat it without trusting this page, run this in Python 3. It counts the tiles from 0.', _loop_vars=_loop_vars))
        yield '</p>\n<pre tabindex="0" dir="ltr"><code>server, client, nonce, mines, tiles = '
        yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'arguments', _loop_vars=_loop_vars))
        yield '\n'
        yield escape(environment.getattr(l_1_scheme, 'recipe'))
        yield '\nimport hashlib\nprint(hashlib.sha256('
        yield escape(('bytes.fromhex(server)' if environment.getattr(l_1_scheme, 'hashes_key') else 'server.encode()'))
        yield ').hexdigest())</code></pre>\n</div>\n'
    l_1_key = l_1_scheme = missing
    yield '</div></div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'ending'), context.call((undefined(name='dict') if l_0_dict is missing else l_0_dict), (undefined(name='example') if l_0_example is missing else l_0_example), offer=(undefined(name='offer') if l_0_offer is missing else l_0_offer))))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=30&2=42&3=48&4=57&5=59&6=68&7=74&9=84&11=98&12=100&13=102&14=104&15=106&16=110&18=112&20=122&21=126&22=128&23=132&26=142&28=144&29=146&31=148&32=150&34=152&35=154&37=156&38=158&40=160&42=162&43=164&46=166&49=168&73=171&75=182&76=186&77=188&78=192&80=194&81=198&82=202&83=204&85=206&86=208&88=218&89=222&94=241&96=243&98=245&99=247&100=249&101=251&105=257&106=259&107=267&109=269&110=273&111=275&112=279&113=281&115=283&119=287'

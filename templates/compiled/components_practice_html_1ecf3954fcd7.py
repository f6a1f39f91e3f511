from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/practice.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_v = resolve('v')
    l_0_id = resolve('id')
    l_0__ = resolve('_')
    l_0_preset = resolve('preset')
    l_0_operators = resolve('operators')
    l_0_site = resolve('site')
    l_0__in = resolve('_in')
    l_0_has_page = resolve('has_page')
    l_0_balance = resolve('balance')
    l_0_slot = l_0_when = l_0_picks = l_0_gain = l_0_strong = l_0_inputs = l_0_hash = l_0_figures = missing
    try:
        t_1 = environment.filters['money']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'money' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/practice.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/practice.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/practice.html') does not export the requested name 'when'", name='when')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/practice.html') does not export the requested name 'picks'", name='picks')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'picks': l_0_picks})
    context.exported_vars.difference_update(('slot', 'when', 'picks'))
    included_template = environment.get_template('components/words.html', 'components/practice.html')._get_default_module(context)
    l_0_gain = getattr(included_template, 'gain', missing)
    if l_0_gain is missing:
        l_0_gain = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/practice.html') does not export the requested name 'gain'", name='gain')
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/practice.html') does not export the requested name 'strong'", name='strong')
    context.vars.update({'gain': l_0_gain, 'strong': l_0_strong})
    context.exported_vars.difference_update(('gain', 'strong'))
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/practice.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    def macro(l_1_name):
        t_2 = []
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        pass
        t_2.extend((
            '<code class="hash">',
            escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), l_1_name)),
            '</code>',
        ))
        return concat(t_2)
    context.exported_vars.add('hash')
    context.vars['hash'] = l_0_hash = Macro(environment, macro, 'hash', ('name',), False, False, False, context.eval_ctx.autoescape)
    l_0_figures = {'chance': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'next-tile')), 'picks': context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v), 'made'), 'amount': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'value')))}
    context.vars['figures'] = l_0_figures
    context.exported_vars.add('figures')
    yield '<div class="tool practice" id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '" data-module="practice">\n<form class="inputs needs-script" autocomplete="off" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The round'))
    yield '">\n<fieldset><legend class="visually-hidden">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The next round'))
    yield '</legend>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'game'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='preset') if l_0_preset is missing else l_0_preset), (undefined(name='operators') if l_0_operators is missing else l_0_operators), (undefined(name='site') if l_0_site is missing else l_0_site)))
    yield '\n<div class="fields">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'mines_field'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n<div class="field"><label for="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '-client">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Client seed'))
    yield '</label>\n<input id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '-client" name="client-seed" data-own type="text" value="'
    yield escape(context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'a word to use as a seed', 'practice'))
    yield '" spellcheck="false" autocapitalize="off"></div>\n</div>\n</fieldset>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'messages'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n</form>\n<div class="answer">\n<div class="tiles large needs-script" dir="ltr" role="group" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The board'))
    yield '" data-columns="'
    yield escape(environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'columns'))
    yield '" data-safe="'
    yield escape(context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'a tile is', 'safe'))
    yield '" data-mine="'
    yield escape(context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'a tile is', 'mine'))
    yield '"></div>\n<div class="moves">\n<dl class="balance needs-script"><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Play balance'))
    yield '</dt><dd>'
    yield escape(t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'balance', kind='figure')))
    yield '</dd></dl>\n<p class="actions needs-script"><button type="button" class="primary" data-start>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Start a round'))
    yield '</button> <button type="button" data-cash-out disabled>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Cash out'))
    yield '</button></p>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'unpriced'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n<p class="sentence steady" data-say '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'idle'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The first tile is safe {chance} of the time, and pays {multiplier}.', multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'first'), **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'playing'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'After {picks}, cashing out pays {amount} ({multiplier}).', multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'now'), **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield ' '
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The next tile is safe {chance} of the time.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'lost'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A mine. The bet of {bet} is lost.', bet=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'staked')))))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'cashed'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Cashed out {amount} after {picks}.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span></p>\n'
    def macro():
        t_3 = []
        pass
        t_3.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The least bet is {amount}.', amount=t_1(context, environment.getitem((undefined(name='v') if l_0_v is missing else l_0_v), 'least-bet')))),
        )
        return concat(t_3)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'bet-small', caller=caller)
    def macro():
        t_4 = []
        pass
        t_4.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The bet is more than the play balance.')),
        )
        return concat(t_4)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'bet-large', caller=caller)
    def macro():
        t_5 = []
        pass
        t_5.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This browser offers no Web Crypto here, so no board can be dealt. It needs an https address.')),
        )
        return concat(t_5)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'no-crypto', caller=caller)
    yield '<p class="key" data-say '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'limit'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A round pays at most {amount}.', amount=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'limit'))))
    yield '</p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'stated-limit'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A round pays at most {amount}, which these figures do not allow for.', amount=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'stated-limit')))
    yield '</p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'exact-payout'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Before rounding, a win pays {amount}, and the sums use that: we do not know how this game rounds a payout.', amount=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'exact-payout'))))
    yield '</p>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'excluded'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'no_script'), (undefined(name='has_page') if l_0_has_page is missing else l_0_has_page)))
    yield '\n</div>\n</div>\n<div class="explore stack needs-script">\n<dl class="figures minor">\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rounds'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'played'))
    yield '</dd></div>\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Result so far'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='gain') if l_0_gain is missing else l_0_gain), (undefined(name='v') if l_0_v is missing else l_0_v), 'result'))
    yield '</dd></div>\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Expected result'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='gain') if l_0_gain is missing else l_0_gain), (undefined(name='v') if l_0_v is missing else l_0_v), 'expected'))
    yield '</dd></div>\n</dl>\n<p class="key">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Hash of the seed that is still secret: {hash}', hash=context.call((undefined(name='hash') if l_0_hash is missing else l_0_hash), 'commitment')))
    yield '</p>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'revealed'))
    yield '>\n<p class="key">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The last round’s seed, at nonce {nonce}: {seed} Its hash: {hash}', nonce=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'nonce'), seed=context.call((undefined(name='hash') if l_0_hash is missing else l_0_hash), 'revealed'), hash=context.call((undefined(name='hash') if l_0_hash is missing else l_0_hash), 'revealed-hash')))
    yield '</p>\n<p class="actions">\n'
    if context.call((undefined(name='has_page') if l_0_has_page is missing else l_0_has_page), '/verify/'):
        pass
        yield '<a href="/verify/" target="_blank" rel="opener" data-verify>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Verify it in a new tab'))
        yield '</a>\n'
    yield '<button type="button" data-reset>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Reset the balance'))
    yield '</button></p>\n</div>\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'ending'), {'operators': (undefined(name='operators') if l_0_operators is missing else l_0_operators), 'preset': (undefined(name='preset') if l_0_preset is missing else l_0_preset), 'balance': (undefined(name='balance') if l_0_balance is missing else l_0_balance)}))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=27&2=39&3=48&4=50&5=63&10=67&11=69&12=71&13=73&15=75&16=77&17=81&20=85&24=87&26=95&27=99&28=103&29=105&30=107&31=111&32=117&33=121&34=125&35=134&36=143&37=153&38=157&39=161&40=165&41=167&46=169&47=173&48=177&50=181&51=183&52=185&54=187&55=190&57=193&60=195'

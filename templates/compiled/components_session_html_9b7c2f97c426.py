from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/session.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_v = resolve('v')
    l_0_plural = resolve('plural')
    l_0_id = resolve('id')
    l_0__ = resolve('_')
    l_0_preset = resolve('preset')
    l_0_operators = resolve('operators')
    l_0_site = resolve('site')
    l_0_most_rounds = resolve('most_rounds')
    l_0__in = resolve('_in')
    l_0_language = resolve('language')
    l_0_rows = resolve('rows')
    l_0_has_page = resolve('has_page')
    l_0_body = l_0_slot = l_0_when = l_0_counted = l_0_gain = l_0_strong = l_0_plot = l_0_path = l_0_inputs = l_0_plans = l_0_rounds = l_0_losses = missing
    try:
        t_1 = environment.filters['money']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'money' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/session.html')._get_default_module(context)
    l_0_body = getattr(included_template, 'body', missing)
    if l_0_body is missing:
        l_0_body = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/session.html') does not export the requested name 'body'", name='body')
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/session.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/session.html') does not export the requested name 'when'", name='when')
    context.vars.update({'body': l_0_body, 'slot': l_0_slot, 'when': l_0_when})
    context.exported_vars.difference_update(('body', 'slot', 'when'))
    included_template = environment.get_template('components/words.html', 'components/session.html')._get_default_module(context)
    l_0_counted = getattr(included_template, 'counted', missing)
    if l_0_counted is missing:
        l_0_counted = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/session.html') does not export the requested name 'counted'", name='counted')
    l_0_gain = getattr(included_template, 'gain', missing)
    if l_0_gain is missing:
        l_0_gain = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/session.html') does not export the requested name 'gain'", name='gain')
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/session.html') does not export the requested name 'strong'", name='strong')
    context.vars.update({'counted': l_0_counted, 'gain': l_0_gain, 'strong': l_0_strong})
    context.exported_vars.difference_update(('counted', 'gain', 'strong'))
    included_template = environment.get_template('components/plot.html', 'components/session.html')._get_default_module(context)
    l_0_plot = getattr(included_template, 'plot', missing)
    if l_0_plot is missing:
        l_0_plot = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/session.html') does not export the requested name 'plot'", name='plot')
    l_0_path = getattr(included_template, 'path', missing)
    if l_0_path is missing:
        l_0_path = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/session.html') does not export the requested name 'path'", name='path')
    context.vars.update({'plot': l_0_plot, 'path': l_0_path})
    context.exported_vars.difference_update(('plot', 'path'))
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/session.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    l_0_plans = context.vars['plans'] = environment.get_template('components/session_plans.html', 'components/session.html')._get_default_module(context)
    context.exported_vars.discard('plans')
    l_0_rounds = context.call((undefined(name='counted') if l_0_counted is missing else l_0_counted), (undefined(name='v') if l_0_v is missing else l_0_v), 'rounds', context.call((undefined(name='plural') if l_0_plural is missing else l_0_plural), '{count} round', '{count} rounds'))
    context.vars['rounds'] = l_0_rounds
    context.exported_vars.add('rounds')
    l_0_losses = context.call((undefined(name='counted') if l_0_counted is missing else l_0_counted), (undefined(name='v') if l_0_v is missing else l_0_v), 'run', context.call((undefined(name='plural') if l_0_plural is missing else l_0_plural), '{count} loss', '{count} losses'))
    context.vars['losses'] = l_0_losses
    context.exported_vars.add('losses')
    yield '<div class="tool" id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '" data-module="session">\n<form class="inputs needs-script" autocomplete="off" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Session'))
    yield '">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'board'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'game'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='preset') if l_0_preset is missing else l_0_preset), (undefined(name='operators') if l_0_operators is missing else l_0_operators), (undefined(name='site') if l_0_site is missing else l_0_site)))
    yield '\n<div class="fields plan">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'rounds', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rounds, to {most}', most=(undefined(name='most_rounds') if l_0_most_rounds is missing else l_0_most_rounds)), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'rounds'), 'numeric'))
    yield '\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'takes-plans'))
    yield '>'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'budget', (context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Budget, {currency}', currency=environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'currency_label')) if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'currency_label') else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Budget')), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'budget')))
    yield '</div>\n</div>\n<div class="fields plan" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'takes-plans'))
    yield '>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'goal', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Stop when ahead by'), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'goal')))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'raise', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Raise after a loss, %'), environment.getitem((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'raise')))
    yield '\n</div>\n'
    def macro():
        t_2 = []
        pass
        t_2.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rounds must be a whole number from 1 to {most}. Using {value}.', most=(undefined(name='most_rounds') if l_0_most_rounds is missing else l_0_most_rounds), value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'rounds'))),
        )
        return concat(t_2)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'rounds-bad', caller=caller)
    yield escape(context.call(environment.getattr((undefined(name='plans') if l_0_plans is missing else l_0_plans), 'messages'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'messages'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n</form>\n<div class="answer">\n<p class="sentence" data-say '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'no-round'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A budget of {budget} does not cover one bet of {bet}, so no round is played.', budget=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'budget')), bet=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'bet'))))
    yield '</p>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!no-round'))
    yield '>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!raise'))
    yield '>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'unpriced'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!planned'))
    yield '>\n<p class="sentence" data-say>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'After {rounds} at {game}, the chance of being ahead is {chance}, and the expected loss is {loss}.', rounds=(undefined(name='rounds') if l_0_rounds is missing else l_0_rounds), game=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator'), chance=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'ahead')), loss=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'expected-loss')))))
    yield '</p>\n<dl class="figures">\n'
    for (l_1_name, l_1_label) in (('ahead', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Ahead')), ('level', context.call((undefined(name='_in') if l_0__in is missing else l_0__in), 'neither ahead nor behind', 'Level')), ('behind', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Behind'))):
        _loop_vars = {}
        pass
        yield '<div><dt>'
        yield escape(l_1_label)
        yield '</dt><dd>'
        yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), l_1_name, kind='figure', _loop_vars=_loop_vars))
        yield '</dd></div>\n'
    l_1_name = l_1_label = missing
    yield '<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Total bet'))
    yield '</dt><dd>'
    yield escape(t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'wagered')))
    yield '</dd></div>\n</dl>\n<p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The middle {share} of sessions end between {low} and {high}.', share=context.call(environment.getattr(environment.getattr(environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'notation'), 'percent'), 'replace'), '#', '90'), low=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='gain') if l_0_gain is missing else l_0_gain), (undefined(name='v') if l_0_v is missing else l_0_v), 'low')), high=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='gain') if l_0_gain is missing else l_0_gain), (undefined(name='v') if l_0_v is missing else l_0_v), 'high'))))
    yield '\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'reachable'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Breaking even takes {wins}.', wins=context.call((undefined(name='counted') if l_0_counted is missing else l_0_counted), (undefined(name='v') if l_0_v is missing else l_0_v), 'break-even', context.call((undefined(name='plural') if l_0_plural is missing else l_0_plural), '{count} win', '{count} wins'))))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!reachable'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Even winning every round loses money.'))
    yield '</span></p>\n<figure><figcaption><b>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance of each result'))
    yield '</b> '
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Grey bars, on the left, end behind.'))
    yield '</figcaption>\n'
    def macro():
        t_3 = []
        pass
        t_3.extend((
            escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), (undefined(name='v') if l_0_v is missing else l_0_v), 'behind-bars', 'bars behind')),
            escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), (undefined(name='v') if l_0_v is missing else l_0_v), 'ahead-bars', 'bars')),
            '\n',
        ))
        return concat(t_3)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='plot') if l_0_plot is missing else l_0_plot), (undefined(name='v') if l_0_v is missing else l_0_v), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The spread of results. The table below gives every bar.'), ('y-middle', 'y-top'), (('x-start', 12), ('x-end', 308)), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Result of the session'), caller=caller)
    yield '</figure>\n<details><summary>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The chart’s figures'))
    yield '</summary>\n<div class="frame tall" tabindex="0"><table>\n<thead><tr><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Wins'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Result'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance'))
    yield '</th></tr></thead>\n'
    yield escape(context.call((undefined(name='body') if l_0_body is missing else l_0_body), (undefined(name='rows') if l_0_rows is missing else l_0_rows)))
    yield '\n</table></div>\n</details>\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='plans') if l_0_plans is missing else l_0_plans), 'stopping'), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='rounds') if l_0_rounds is missing else l_0_rounds)))
    yield '\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'limit'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A round pays at most {amount}.', amount=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'limit'))))
    yield '</p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'exact-payout'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Before rounding, a win pays {amount}, and the sums use that: we do not know how this game rounds a payout.', amount=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'exact-payout'))))
    yield '</p>\n</div>\n<div class="losing-run">\n<div class="needs-script">'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'run', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Losses in a row'), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'run'), 'numeric'))
    yield '</div>\n<p data-say>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'In a full session of {rounds}, the chance of at least {losses} in a row is {chance}.', rounds=(undefined(name='rounds') if l_0_rounds is missing else l_0_rounds), losses=(undefined(name='losses') if l_0_losses is missing else l_0_losses), chance=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'run-chance'))))
    yield '</p>\n</div>\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='plans') if l_0_plans is missing else l_0_plans), 'raising'), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='rounds') if l_0_rounds is missing else l_0_rounds)))
    yield '\n</div>\n'
    def macro():
        t_4 = []
        pass
        t_4.append(
            escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Losses in a row must be a whole number from 1 to {most}. Using {value}.', most=(undefined(name='most_rounds') if l_0_most_rounds is missing else l_0_most_rounds), value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'run'))),
        )
        return concat(t_4)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), 'run-bad', caller=caller)
    yield '<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'stated-limit'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A round pays at most {amount}, which these figures do not allow for.', amount=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'stated-limit')))
    yield '</p>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'closing'), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='has_page') if l_0_has_page is missing else l_0_has_page)))
    yield '\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'ending'), {'operators': (undefined(name='operators') if l_0_operators is missing else l_0_operators), 'preset': (undefined(name='preset') if l_0_preset is missing else l_0_preset)}))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=30&2=42&3=54&4=63&5=65&6=67&7=70&8=74&9=76&10=78&11=80&13=82&14=84&16=88&17=90&18=92&20=94&21=103&22=105&25=107&26=111&27=113&28=115&29=117&30=119&31=121&33=123&34=127&36=133&38=137&39=139&40=143&41=147&42=151&43=155&42=161&46=163&48=165&49=171&53=173&54=175&55=179&58=183&59=185&62=187&64=189&65=199&66=203&68=205'

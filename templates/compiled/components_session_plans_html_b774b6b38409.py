from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/session_plans.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_slot = l_0_when = l_0_counted = l_0_strong = l_0_plot = l_0_path = l_0_inputs = l_0_messages = l_0_no_plan_wins = l_0_stopping = l_0_raising = missing
    try:
        t_1 = environment.filters['money']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'money' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/session_plans.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/session_plans.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/session_plans.html') does not export the requested name 'when'", name='when')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when})
    context.exported_vars.difference_update(('slot', 'when'))
    included_template = environment.get_template('components/words.html', 'components/session_plans.html')._get_default_module(context)
    l_0_counted = getattr(included_template, 'counted', missing)
    if l_0_counted is missing:
        l_0_counted = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/session_plans.html') does not export the requested name 'counted'", name='counted')
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/session_plans.html') does not export the requested name 'strong'", name='strong')
    context.vars.update({'counted': l_0_counted, 'strong': l_0_strong})
    context.exported_vars.difference_update(('counted', 'strong'))
    included_template = environment.get_template('components/plot.html', 'components/session_plans.html')._get_default_module(context)
    l_0_plot = getattr(included_template, 'plot', missing)
    if l_0_plot is missing:
        l_0_plot = undefined(f"the template {included_template.__name__!r} (imported on line 4 in 'components/session_plans.html') does not export the requested name 'plot'", name='plot')
    l_0_path = getattr(included_template, 'path', missing)
    if l_0_path is missing:
        l_0_path = undefined(f"the template {included_template.__name__!r} (imported on line 4 in 'components/session_plans.html') does not export the requested name 'path'", name='path')
    context.vars.update({'plot': l_0_plot, 'path': l_0_path})
    context.exported_vars.difference_update(('plot', 'path'))
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/session_plans.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    yield '\n'
    def macro(l_1_v):
        t_2 = []
        l_1__ = resolve('_')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        pass
        for (l_2_name, l_2_bad, l_2_ambiguous) in (('budget', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The budget must be empty, or a number from 0 with up to 12 digits and 8 decimals. What was typed is not used.'), context.call((undefined(name='_') if l_1__ is missing else l_1__), 'That budget could be read two ways. It was read as {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), {}, 'budget-plain'))), ('goal', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The amount to stop at must be empty, or a number from 0 with up to 12 digits and 8 decimals. What was typed is not used.'), context.call((undefined(name='_') if l_1__ is missing else l_1__), 'That amount could be read two ways. It was read as {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), {}, 'goal-plain'))), ('raise', context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The raise must be empty, or a percentage from 0: 100 doubles the bet. What was typed is not used.'), context.call((undefined(name='_') if l_1__ is missing else l_1__), 'That raise could be read two ways. It was read as {value}.', value=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), {}, 'raise-plain')))):
            _loop_vars = {}
            pass
            def macro():
                t_3 = []
                pass
                t_3.append(
                    escape(l_2_bad),
                )
                return concat(t_3)
            caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
            t_2.append(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), markup_join((l_2_name, '-bad', )), caller=caller, _loop_vars=_loop_vars))
            def macro():
                t_4 = []
                pass
                t_4.append(
                    escape(l_2_ambiguous),
                )
                return concat(t_4)
            caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
            t_2.append(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'message'), markup_join((l_2_name, '-ambiguous', )), caller=caller, _loop_vars=_loop_vars))
        l_2_name = l_2_bad = l_2_ambiguous = missing
        return concat(t_2)
    context.exported_vars.add('messages')
    context.vars['messages'] = l_0_messages = Macro(environment, macro, 'messages', ('v',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro():
        t_5 = []
        l_1__ = resolve('_')
        pass
        t_5.append(
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'No budget, goal or raise turns the house edge in your favour.')),
        )
        return concat(t_5)
    context.exported_vars.add('no_plan_wins')
    context.vars['no_plan_wins'] = l_0_no_plan_wins = Macro(environment, macro, 'no_plan_wins', (), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_rounds):
        t_6 = []
        l_1_language = resolve('language')
        l_1__ = resolve('_')
        l_1_loss = l_1_figures = l_1_percentages = missing
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_rounds is missing:
            l_1_rounds = undefined("parameter 'rounds' was not provided", name='rounds')
        pass
        l_1_loss = t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'loss-until-stopped'))
        l_1_figures = {'rounds': l_1_rounds, 'game': context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'operator'), 'budget': t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'budget')), 'goal': t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'goal')), 'ran_out': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'ran-out')), 'reached': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'reached')), 'loss': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), (undefined(name='loss') if l_1_loss is missing else l_1_loss))}
        l_1_percentages = (context.call(environment.getattr(environment.getattr(environment.getattr((undefined(name='language') if l_1_language is missing else l_1_language), 'notation'), 'percent'), 'replace'), '#', '50'), context.call(environment.getattr(environment.getattr(environment.getattr((undefined(name='language') if l_1_language is missing else l_1_language), 'notation'), 'percent'), 'replace'), '#', '100'))
        t_6.extend((
            '<div ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'stopping')),
            '>\n<p class="sentence" data-say><span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, '!goal')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Within {rounds} at {game}, the chance that a budget of {budget} runs out is {ran_out}, and the expected loss is {loss}.', **(undefined(name='figures') if l_1_figures is missing else l_1_figures))),
            '</span><span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'goal')),
            '><span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'budget')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Within {rounds} at {game}, the chance that a budget of {budget} runs out is {ran_out}, and that of stopping {goal} or more ahead is {reached}. The expected loss is {loss}.', **(undefined(name='figures') if l_1_figures is missing else l_1_figures))),
            '</span><span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, '!budget')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Within {rounds} at {game}, the chance of stopping {goal} or more ahead is {reached}, and the expected loss is {loss}.', **(undefined(name='figures') if l_1_figures is missing else l_1_figures))),
            '</span></span></p>\n<dl class="figures">\n<div ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'budget')),
            '><dt>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Money ran out')),
            '</dt><dd>',
            escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'ran-out', kind='figure')),
            '</dd></div>\n<div ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'goal')),
            '><dt>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Goal reached')),
            '</dt><dd>',
            escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'reached', kind='figure')),
            '</dd></div>\n<div><dt>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Still playing')),
            '</dt><dd>',
            escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'playing', kind='figure')),
            '</dd></div>\n<div><dt>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Average rounds played')),
            '</dt><dd>',
            escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'rounds-played', kind='figure')),
            '</dd></div>\n</dl>\n<p><span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'budget')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The money has run out when what is left cannot cover the bet of {bet}.', bet=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'bet')))),
            '</span>\n<span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, '!budget')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'With no budget, this assumes enough money to play on, however far behind.')),
            '</span>\n<span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, '!reachable')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Even winning every round loses money.')),
            '</span>\n',
            escape(context.call((undefined(name='no_plan_wins') if l_0_no_plan_wins is missing else l_0_no_plan_wins))),
            '</p>\n<figure><figcaption><b>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Chance of having stopped, by round')),
            '</b>\n<span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'budget')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Solid line: the money ran out.')),
            '</span>\n<span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'goal')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Dashed line: the goal was reached.')),
            '</span></figcaption>\n',
        ))
        def macro():
            t_7 = []
            pass
            t_7.extend((
                escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), l_1_v, 'ran-out-line', 'line')),
                escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), l_1_v, 'reached-line', 'line reached')),
                '\n',
            ))
            return concat(t_7)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_6.append(context.call((undefined(name='plot') if l_0_plot is missing else l_0_plot), l_1_v, context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The chance of having stopped, over time. The table below gives every point.'), (undefined(name='percentages') if l_1_percentages is missing else l_1_percentages), (('0', 12), ('rounds', 308)), context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Rounds'), caller=caller))
        t_6.extend((
            '</figure>\n<details><summary>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The chart’s figures')),
            '</summary>\n<div class="frame tall" tabindex="0"><table class="over-time">\n<thead><tr><th scope="col">',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Rounds')),
            '</th><th scope="col" ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'budget')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Money ran out')),
            '</th><th scope="col" ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'goal')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Goal reached')),
            '</th><th scope="col">',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Still playing')),
            '</th></tr></thead>\n<tbody></tbody>\n</table></div>\n</details>\n</div>\n',
        ))
        return concat(t_6)
    context.exported_vars.add('stopping')
    context.vars['stopping'] = l_0_stopping = Macro(environment, macro, 'stopping', ('v', 'rounds'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_rounds):
        t_8 = []
        l_1_plural = resolve('plural')
        l_1__ = resolve('_')
        l_1_figures = missing
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_rounds is missing:
            l_1_rounds = undefined("parameter 'rounds' was not provided", name='rounds')
        pass
        l_1_figures = {'rounds': l_1_rounds, 'bet': t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'bet')), 'percent': context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'raise'), 'budget': t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'budget')), 'losses': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='counted') if l_0_counted is missing else l_0_counted), l_1_v, 'covered', context.call((undefined(name='plural') if l_1_plural is missing else l_1_plural), '{count} loss', '{count} losses'))), 'cost': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'cost', kind='figure'))), 'chance': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'covered-chance', kind='figure'))}
        t_8.extend((
            '<div ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'raise')),
            '>\n<p class="sentence" data-say ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, '!budget')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Give a budget to see how many losses in a row it covers when the bet rises by {percent} after each.', **(undefined(name='figures') if l_1_figures is missing else l_1_figures))),
            '</p>\n<p class="sentence" data-say ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'endless')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'With a bet of {bet} raised by {percent} after each loss, a budget of {budget} covers more losses in a row than the longest session here has rounds.', **(undefined(name='figures') if l_1_figures is missing else l_1_figures))),
            '</p>\n<div ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'covered')),
            '>\n<p class="sentence" data-say>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'With a bet of {bet} raised by {percent} after each loss, a budget of {budget} covers {losses} in a row. That run costs {cost}, and the chance that it comes within {rounds} is {chance}.', **(undefined(name='figures') if l_1_figures is missing else l_1_figures))),
            '</p>\n<p class="notice" data-say>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'This is not the chance of running out. The money can go sooner, above all where a win does not repay the run before it.')),
            '\n<span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'short-win')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'That is so here: a win on the run’s last bet would pay back only {amount} of the {cost} staked.', amount=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'short-win')), cost=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'cost')))),
            '</span></p>\n</div>\n<p>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'After a win, the bet goes back to {bet}.', **(undefined(name='figures') if l_1_figures is missing else l_1_figures))),
            ' ',
            escape(context.call((undefined(name='no_plan_wins') if l_0_no_plan_wins is missing else l_0_no_plan_wins))),
            '</p>\n<p class="key" ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'unrounded')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The raised bets are not rounded here. A game that rounds them gives a run of another cost, and perhaps another length.')),
            '</p>\n<p class="key" ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'goal')),
            '>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'With a raise, these figures do not allow for stopping when ahead.')),
            '</p>\n</div>\n',
        ))
        return concat(t_8)
    context.exported_vars.add('raising')
    context.vars['raising'] = l_0_raising = Macro(environment, macro, 'raising', ('v', 'rounds'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=18&3=27&4=36&5=45&7=48&8=54&13=57&14=66&18=80&20=91&21=101&22=102&31=103&32=106&33=108&35=122&36=128&37=134&38=138&40=142&41=146&42=150&43=154&44=156&45=158&46=162&47=167&48=171&47=177&51=180&53=182&60=199&61=209&70=212&71=214&72=218&73=222&74=224&75=226&76=228&78=232&79=236&80=240'

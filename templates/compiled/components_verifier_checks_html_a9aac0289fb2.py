from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/verifier_checks.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_slot = l_0_check = l_0_said = l_0_checks = missing
    try:
        t_1 = environment.filters['money']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'money' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/verifier_checks.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/verifier_checks.html') does not export the requested name 'slot'", name='slot')
    context.vars['slot'] = l_0_slot
    context.exported_vars.discard('slot')
    yield '\n'
    def macro(l_1_name, l_1_standing, l_1_caller):
        t_2 = []
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_standing is missing:
            l_1_standing = undefined("parameter 'standing' was not provided", name='standing')
        pass
        t_2.extend((
            '<li class="',
            escape(l_1_standing),
            '" data-when="',
            escape(l_1_name),
            '" data-say hidden>',
            escape(context.call(l_1_caller)),
            '</li>\n',
        ))
        return concat(t_2)
    context.exported_vars.add('check')
    context.vars['check'] = l_0_check = Macro(environment, macro, 'check', ('name', 'standing'), False, False, True, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_name):
        t_3 = []
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        pass
        t_3.append(
            escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), {}, l_1_name)),
        )
        return concat(t_3)
    context.exported_vars.add('said')
    context.vars['said'] = l_0_said = Macro(environment, macro, 'said', ('name',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro():
        t_4 = []
        l_1_due = l_1_limit = missing
        pass
        l_1_due = t_1(context, context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'due'))
        l_2__ = resolve('_')
        t_5 = []
        pass
        t_5.extend((
            '<span data-when="stated-limit" hidden>',
            escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'A round pays at most {amount}, which these figures do not allow for.', amount=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'stated-limit'))),
            '</span>',
        ))
        l_1_limit = (Markup if context.eval_ctx.autoescape else identity)(concat(t_5))
        l_2__ = missing
        t_4.append(
            '<ul class="checks">\n',
        )
        def macro():
            t_6 = []
            l_2__ = resolve('_')
            pass
            t_6.extend((
                '<b>',
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The seed does not match the hash.')),
                '</b>\n<span data-when="hash-fits" hidden>',
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'It does match under another scheme: {schemes}.', schemes=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'hash-fits'))),
                '</span>\n<span data-when="withheld" hidden>',
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'No board is drawn. Check that both were copied whole, and belong to the same round.')),
                '</span>',
            ))
            return concat(t_6)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'mismatch', 'failed', caller=caller))
        def macro():
            t_7 = []
            l_2__ = resolve('_')
            pass
            t_7.extend((
                '<b>',
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'These seeds do not give the mines that you saw.')),
                '</b>\n<span data-when="seen-fits" hidden>',
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Another scheme does give them: {schemes}.', schemes=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'seen-fits'))),
                '</span>\n<span data-when="!seen-fits">',
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'Check the nonce, the client seed and the number of mines.')),
                '</span>',
            ))
            return concat(t_7)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'seen-differ', 'failed', caller=caller))
        def macro():
            t_8 = []
            l_2__ = resolve('_')
            pass
            t_8.extend((
                '<b>',
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'You opened no mine, yet nothing was paid.')),
                '</b>',
            ))
            return concat(t_8)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-unpaid', 'failed', caller=caller))
        def macro():
            t_9 = []
            l_2__ = resolve('_')
            pass
            t_9.extend((
                '<b>',
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The payout is less than the {amount} that the reported rules give.', amount=(undefined(name='due') if l_1_due is missing else l_1_due))),
                '</b> ',
                escape((undefined(name='limit') if l_1_limit is missing else l_1_limit)),
            ))
            return concat(t_9)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-short', 'failed', caller=caller))
        t_4.append(
            '\n',
        )
        def macro():
            t_10 = []
            l_2__ = resolve('_')
            pass
            t_10.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The payout is less than {amount}, but that is only the most that this game pays. We cannot say that it is wrong.', amount=(undefined(name='due') if l_1_due is missing else l_1_due))),
            )
            return concat(t_10)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-bounded', 'unsure', caller=caller))
        def macro():
            t_11 = []
            l_2__ = resolve('_')
            pass
            t_11.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The payout is less than {amount}, but that figure rests on a rule that is assumed or disputed. We cannot say that it is wrong.', amount=(undefined(name='due') if l_1_due is missing else l_1_due))),
            )
            return concat(t_11)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-assumed', 'unsure', caller=caller))
        def macro():
            t_12 = []
            l_2__ = resolve('_')
            pass
            t_12.extend((
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The payout is less than {amount}, but it may have met this game’s limit.', amount=(undefined(name='due') if l_1_due is missing else l_1_due))),
                ' ',
                escape((undefined(name='limit') if l_1_limit is missing else l_1_limit)),
            ))
            return concat(t_12)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-limited', 'unsure', caller=caller))
        def macro():
            t_13 = []
            l_2__ = resolve('_')
            pass
            t_13.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The payout is more than the {amount} that we work out. Check the bet and the tiles that you opened.', amount=(undefined(name='due') if l_1_due is missing else l_1_due))),
            )
            return concat(t_13)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-more', 'unsure', caller=caller))
        def macro():
            t_14 = []
            l_2__ = resolve('_')
            pass
            t_14.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'A lost round pays nothing. Check the payout and the tiles that you opened.')),
            )
            return concat(t_14)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-for-loss', 'unsure', caller=caller))
        def macro():
            t_15 = []
            l_2__ = resolve('_')
            pass
            t_15.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'We hold no multiplier for this game and board, so the payout is unchecked.')),
            )
            return concat(t_15)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-unknown', 'unsure', caller=caller))
        def macro():
            t_16 = []
            l_2__ = resolve('_')
            pass
            t_16.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The mines that you saw agree only if they are counted from {other}. {scheme} counts from {first}.', other=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'other-first'), scheme=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'scheme-name'), first=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'first-number'))),
            )
            return concat(t_16)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'seen-renumbered', 'unsure', caller=caller))
        def macro():
            t_17 = []
            l_2__ = resolve('_')
            pass
            t_17.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The mines that you gave agree, but they are not all of them, so that could be chance.')),
            )
            return concat(t_17)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'seen-some', 'unsure', caller=caller))
        def macro():
            t_18 = []
            l_2__ = resolve('_')
            pass
            t_18.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'With no hash, the seed is unchecked: make sure that it is not the hash itself.')),
            )
            return concat(t_18)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'unchecked', 'unsure', caller=caller))
        def macro():
            t_19 = []
            l_2__ = resolve('_')
            pass
            t_19.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The board is unchecked until you compare it with the mines that you saw.')),
            )
            return concat(t_19)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'uncompared', 'unsure', caller=caller))
        t_4.append(
            '\n',
        )
        def macro():
            t_20 = []
            l_2__ = resolve('_')
            pass
            t_20.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The seed matches the hash.')),
            )
            return concat(t_20)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'match', 'passed', caller=caller))
        def macro():
            t_21 = []
            l_2__ = resolve('_')
            pass
            t_21.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'These are the mines that you saw.')),
            )
            return concat(t_21)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'seen-agree', 'passed', caller=caller))
        def macro():
            t_22 = []
            l_2__ = resolve('_')
            pass
            t_22.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'None of the tiles that you opened is a mine.')),
            )
            return concat(t_22)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'won', 'passed', caller=caller))
        def macro():
            t_23 = []
            l_2__ = resolve('_')
            pass
            t_23.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The payout is what the rules give: {amount}.', amount=(undefined(name='due') if l_1_due is missing else l_1_due))),
            )
            return concat(t_23)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-agrees', 'passed', caller=caller))
        def macro():
            t_24 = []
            l_2__ = resolve('_')
            pass
            t_24.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The payout agrees with {amount}, as far as its decimals go.', amount=(undefined(name='due') if l_1_due is missing else l_1_due))),
            )
            return concat(t_24)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-near', 'passed', caller=caller))
        def macro():
            t_25 = []
            l_2__ = resolve('_')
            pass
            t_25.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'The payout is one unit of the eighth decimal below {amount}, as a wallet may round it.', amount=(undefined(name='due') if l_1_due is missing else l_1_due))),
            )
            return concat(t_25)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'paid-wallet', 'passed', caller=caller))
        def macro():
            t_26 = []
            l_2__ = resolve('_')
            pass
            t_26.append(
                escape(context.call((undefined(name='_') if l_2__ is missing else l_2__), 'You opened a mine ({tiles}), so the bet is lost.', tiles=context.call((undefined(name='said') if l_0_said is missing else l_0_said), 'lost'))),
            )
            return concat(t_26)
        caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
        t_4.append(context.call((undefined(name='check') if l_0_check is missing else l_0_check), 'lost', 'noted', caller=caller))
        t_4.append(
            '</ul>\n',
        )
        return concat(t_4)
    context.exported_vars.add('checks')
    context.vars['checks'] = l_0_checks = Macro(environment, macro, 'checks', (), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=18&4=25&5=34&8=45&10=57&11=61&12=67&14=75&15=83&16=85&14=90&17=91&18=99&19=101&17=106&20=107&21=119&23=135&24=145&25=155&26=167&27=177&28=187&29=197&30=207&31=217&32=227&34=240&35=250&36=260&37=270&38=280&39=290&40=300'

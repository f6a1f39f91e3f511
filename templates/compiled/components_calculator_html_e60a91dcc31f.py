from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/calculator.html'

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
    l_0_has_page = resolve('has_page')
    l_0_range = resolve('range')
    l_0_slot = l_0_when = l_0_mines = l_0_link = l_0_counted = l_0_gain = l_0_strong = l_0_inputs = l_0_figures = missing
    try:
        t_1 = environment.filters['money']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'money' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/calculator.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/calculator.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/calculator.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/calculator.html') does not export the requested name 'mines'", name='mines')
    l_0_link = getattr(included_template, 'link', missing)
    if l_0_link is missing:
        l_0_link = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/calculator.html') does not export the requested name 'link'", name='link')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines, 'link': l_0_link})
    context.exported_vars.difference_update(('slot', 'when', 'mines', 'link'))
    included_template = environment.get_template('components/words.html', 'components/calculator.html')._get_default_module(context)
    l_0_counted = getattr(included_template, 'counted', missing)
    if l_0_counted is missing:
        l_0_counted = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/calculator.html') does not export the requested name 'counted'", name='counted')
    l_0_gain = getattr(included_template, 'gain', missing)
    if l_0_gain is missing:
        l_0_gain = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/calculator.html') does not export the requested name 'gain'", name='gain')
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/calculator.html') does not export the requested name 'strong'", name='strong')
    context.vars.update({'counted': l_0_counted, 'gain': l_0_gain, 'strong': l_0_strong})
    context.exported_vars.difference_update(('counted', 'gain', 'strong'))
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/calculator.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    l_0_figures = {'mines': context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v)), 'picks': context.call((undefined(name='counted') if l_0_counted is missing else l_0_counted), (undefined(name='v') if l_0_v is missing else l_0_v), 'picks', context.call((undefined(name='plural') if l_0_plural is missing else l_0_plural), '{count} safe pick', '{count} safe picks')), 'chance': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'chance')), 'multiplier': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'multiplier')), 'game': context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator')}
    context.vars['figures'] = l_0_figures
    context.exported_vars.add('figures')
    yield '<div class="tool" id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '" data-module="calculator">\n<form class="inputs needs-script" autocomplete="off" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Calculator'))
    yield '">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'board'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'game'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='preset') if l_0_preset is missing else l_0_preset), (undefined(name='operators') if l_0_operators is missing else l_0_operators), (undefined(name='site') if l_0_site is missing else l_0_site)))
    yield '\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'messages'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n</form>\n<div class="answer">\n<p class="sentence" data-say><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'picks'))
    yield '><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'With {mines}, the chance of {picks} is {chance}, and cashing out then pays {multiplier} at {game}.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!priced'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'With {mines}, the chance of {picks} is {chance}; we found no published RTP for {game}.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span></span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!picks'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'With {mines} and no pick yet, the chance of keeping the bet is {chance}.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span></p>\n<dl class="figures">\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'chance', kind='figure'))
    yield '</dd></div>\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That is'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '1 in {number}', number=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'one-in', kind='figure')))
    yield '</dd></div>\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Fair multiplier'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'fair', kind='figure'))
    yield '</dd></div>\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Paid multiplier'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'multiplier', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'not published'), 'figure'))
    yield '</dd></div>\n</dl>\n<dl class="figures minor" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>\n<div data-say><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Payout if safe'))
    yield '</dt><dd>'
    yield escape(t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'payout', '—', 'figure')))
    yield '</dd></div>\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Profit if safe'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='gain') if l_0_gain is missing else l_0_gain), (undefined(name='v') if l_0_v is missing else l_0_v), 'profit'))
    yield '</dd></div>\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Expected loss'))
    yield '</dt><dd>'
    yield escape(t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'expected-loss')))
    yield '</dd></div>\n<div><dt>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'House edge'))
    yield '</dt><dd>'
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'house-edge'))
    yield '</dd></div>\n</dl>\n<p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A mine loses the whole bet of {bet}.', bet=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'bet'))))
    yield '\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'more'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The next tile is safe {chance} of the time.', chance=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'next-tile', kind='figure'))))
    yield '\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'It would add {gain}, or lose all {payout}.', gain=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'adds')), payout=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'payout'))))
    yield '</span></span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!more'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'No safe tile is left to pick.'))
    yield '</span></p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'short'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This win pays back less than the bet.'))
    yield '</p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'capped'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The operator caps this multiplier.'))
    yield '</p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'overridden'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The game’s own table overrides the formula here.'))
    yield '</p>\n<p class="key" '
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
    yield '</p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'moved'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'As paid, this board’s real return is {percent}.', percent=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'real-return')))
    yield '</p>\n<p class="key" '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'edge'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This falls exactly on a tie or a whole cent: a game’s panel may show a cent less.'))
    yield '</p>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'excluded'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n<p class="actions">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'copy')))
    yield '\n'
    def t_2(fiter):
        for (l_1_address, l_1_label) in fiter:
            if context.call((undefined(name='has_page') if l_0_has_page is missing else l_0_has_page), l_1_address):
                yield (l_1_address, l_1_label)
    for (l_1_address, l_1_label) in t_2((('/session/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Over many rounds')), ('/play/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Practise this board')))):
        _loop_vars = {}
        pass
        yield escape(context.call((undefined(name='link') if l_0_link is missing else l_0_link), l_1_address, l_1_label, True, _loop_vars=_loop_vars))
        yield '\n'
    l_1_address = l_1_label = missing
    yield '</p>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'no_script'), (undefined(name='has_page') if l_0_has_page is missing else l_0_has_page)))
    yield '\n</div>\n<div class="explore needs-script">\n<div class="sliders">\n<label>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines'))
    yield ' <input type="range" data-sets="mines" min="'
    yield escape(environment.getitem((undefined(name='v') if l_0_v is missing else l_0_v), 'least-mines'))
    yield '" max="'
    yield escape(environment.getitem((undefined(name='v') if l_0_v is missing else l_0_v), 'most-mines'))
    yield '" value="'
    yield escape(environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'mines'))
    yield '" autocomplete="off"></label>\n<label>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks'))
    yield ' <input type="range" data-sets="picks" min="0" max="'
    yield escape(environment.getitem((undefined(name='v') if l_0_v is missing else l_0_v), 'most-picks'))
    yield '" value="'
    yield escape(environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'picks'))
    yield '" autocomplete="off"></label>\n</div>\n<div class="tiles" role="group" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Number of picks'))
    yield '" data-columns="'
    yield escape(environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'columns'))
    yield '">\n'
    for l_1_n in context.call((undefined(name='range') if l_0_range is missing else l_0_range), 1, (environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'tiles') + 1)):
        _loop_vars = {}
        pass
        yield '<button type="button" class="'
        yield escape(('safe' if (l_1_n <= environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'picks')) else ('mine' if (l_1_n > environment.getitem((undefined(name='v') if l_0_v is missing else l_0_v), 'most-picks')) else '')))
        yield '" aria-label="'
        yield escape(l_1_n)
        yield '"></button>\n'
    l_1_n = missing
    yield '</div>\n<p class="key">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The grid sets only the number of picks (✓) beside the mines (✱). Which tiles you pick makes no difference.'))
    yield '</p>\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'ending'), {'operators': (undefined(name='operators') if l_0_operators is missing else l_0_operators), 'preset': (undefined(name='preset') if l_0_preset is missing else l_0_preset)}))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=27&2=42&3=54&4=56&11=60&12=62&13=64&14=66&15=68&18=70&20=84&21=88&22=92&23=96&25=100&26=102&27=106&28=110&29=114&31=118&32=120&33=124&34=128&35=132&36=136&37=140&38=144&39=148&40=152&41=156&42=160&43=164&45=166&46=168&47=175&50=179&54=181&55=189&57=195&58=199&59=203&62=209&64=211'

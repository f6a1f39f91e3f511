from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/words.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_counted = l_0_strong = l_0_anchor = l_0_dated = l_0_gain = l_0_mine_count = l_0_pick_count = l_0_board_name = l_0_change = l_0_changes = missing
    try:
        t_1 = environment.filters['day']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'day' found.")
    try:
        t_2 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_3 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_4 = environment.filters['money']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'money' found.")
    try:
        t_5 = environment.filters['printed']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 'printed' found.")
    try:
        t_6 = environment.filters['safe']
    except KeyError:
        @internalcode
        def t_6(*unused):
            raise TemplateRuntimeError("No filter named 'safe' found.")
    try:
        t_7 = environment.filters['unique']
    except KeyError:
        @internalcode
        def t_7(*unused):
            raise TemplateRuntimeError("No filter named 'unique' found.")
    pass
    yield '\n'
    def macro(l_1_v, l_1_name, l_1_phrase):
        t_8 = []
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_phrase is missing:
            l_1_phrase = undefined("parameter 'phrase' was not provided", name='phrase')
        pass
        t_8.extend((
            '<span data-slot="',
            escape(l_1_name),
            '" ',
            escape(environment.getattr(l_1_phrase, 'attributes')),
            '>',
            escape(context.call(l_1_phrase, context.call(environment.getattr(l_1_v, 'get'), l_1_name))),
            '</span>',
        ))
        return concat(t_8)
    context.exported_vars.add('counted')
    context.vars['counted'] = l_0_counted = Macro(environment, macro, 'counted', ('v', 'name', 'phrase'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_content):
        t_9 = []
        if l_1_content is missing:
            l_1_content = undefined("parameter 'content' was not provided", name='content')
        pass
        t_9.extend((
            '<b>',
            escape(l_1_content),
            '</b>',
        ))
        return concat(t_9)
    context.exported_vars.add('strong')
    context.vars['strong'] = l_0_strong = Macro(environment, macro, 'strong', ('content',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_address, l_1_text):
        t_10 = []
        if l_1_address is missing:
            l_1_address = undefined("parameter 'address' was not provided", name='address')
        if l_1_text is missing:
            l_1_text = undefined("parameter 'text' was not provided", name='text')
        pass
        t_10.extend((
            '<a href="',
            escape(l_1_address),
            '">',
            escape(l_1_text),
            '</a>',
        ))
        return concat(t_10)
    context.exported_vars.add('anchor')
    context.vars['anchor'] = l_0_anchor = Macro(environment, macro, 'anchor', ('address', 'text'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_day):
        t_11 = []
        if l_1_day is missing:
            l_1_day = undefined("parameter 'day' was not provided", name='day')
        pass
        t_11.extend((
            '<time datetime="',
            escape(l_1_day),
            '">',
            escape(t_1(context, l_1_day)),
            '</time>',
        ))
        return concat(t_11)
    context.exported_vars.add('dated')
    context.vars['dated'] = l_0_dated = Macro(environment, macro, 'dated', ('day',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_name):
        t_12 = []
        l_1_language = resolve('language')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        pass
        if context.call(environment.getattr(environment.getattr((undefined(name='language') if l_1_language is missing else l_1_language), 'money'), 'startswith'), '#'):
            pass
            t_12.append(
                escape(t_4(context, (Markup('<span data-slot="%s">%s</span>') % (l_1_name, (context.call(environment.getattr(l_1_v, 'get'), l_1_name) or ''))))),
            )
        else:
            pass
            t_12.extend((
                '<span data-slot="',
                escape(l_1_name),
                '" data-money="',
                escape(environment.getattr((undefined(name='language') if l_1_language is missing else l_1_language), 'money')),
                '">',
                escape(context.call(environment.getattr(l_1_v, 'with_currency'), l_1_name)),
                '</span>',
            ))
        return concat(t_12)
    context.exported_vars.add('gain')
    context.vars['gain'] = l_0_gain = Macro(environment, macro, 'gain', ('v', 'name'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_count):
        t_13 = []
        l_1_plural = resolve('plural')
        if l_1_count is missing:
            l_1_count = undefined("parameter 'count' was not provided", name='count')
        pass
        t_13.append(
            escape(context.call(context.call((undefined(name='plural') if l_1_plural is missing else l_1_plural), '{count} mine', '{count} mines'), l_1_count)),
        )
        return concat(t_13)
    context.exported_vars.add('mine_count')
    context.vars['mine_count'] = l_0_mine_count = Macro(environment, macro, 'mine_count', ('count',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_count):
        t_14 = []
        l_1_plural = resolve('plural')
        if l_1_count is missing:
            l_1_count = undefined("parameter 'count' was not provided", name='count')
        pass
        t_14.append(
            escape(context.call(context.call((undefined(name='plural') if l_1_plural is missing else l_1_plural), '{count} pick', '{count} picks'), l_1_count)),
        )
        return concat(t_14)
    context.exported_vars.add('pick_count')
    context.vars['pick_count'] = l_0_pick_count = Macro(environment, macro, 'pick_count', ('count',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_mines, l_1_picks):
        t_15 = []
        l_1__ = resolve('_')
        if l_1_mines is missing:
            l_1_mines = undefined("parameter 'mines' was not provided", name='mines')
        if l_1_picks is missing:
            l_1_picks = undefined("parameter 'picks' was not provided", name='picks')
        pass
        t_15.append(
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '{mines}, {picks}', mines=context.call((undefined(name='mine_count') if l_0_mine_count is missing else l_0_mine_count), l_1_mines), picks=context.call((undefined(name='pick_count') if l_0_pick_count is missing else l_0_pick_count), l_1_picks))),
        )
        return concat(t_15)
    context.exported_vars.add('board_name')
    context.vars['board_name'] = l_0_board_name = Macro(environment, macro, 'board_name', ('mines', 'picks'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_it):
        t_16 = []
        l_1__ = resolve('_')
        l_1_names = resolve('names')
        l_1__in = resolve('_in')
        l_1_rules = resolve('rules')
        l_1_name = resolve('name')
        l_1_rule = resolve('rule')
        if l_1_it is missing:
            l_1_it = undefined("parameter 'it' was not provided", name='it')
        pass
        if (environment.getattr(l_1_it, 'how') == 'new'):
            pass
            t_16.append(
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '{name} is new to this page', name=environment.getattr(l_1_it, 'name'))),
            )
        elif (environment.getattr(l_1_it, 'how') == 'gone'):
            pass
            t_16.append(
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '{name} is no longer on this page', name=environment.getattr(l_1_it, 'name'))),
            )
        elif (environment.getattr(l_1_it, 'how') == 'untrue'):
            pass
            t_16.append(
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The figures no longer bear out one of its statements')),
            )
        elif (environment.getattr(l_1_it, 'how') == 'original'):
            pass
            t_16.append(
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The page that this one translates has been edited')),
            )
        else:
            pass
            l_1_names = {'site.yaml': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'This site'), 'games.yaml': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Other games')}
            l_1_rules = {'rtp': context.call((undefined(name='_in') if l_1__in is missing else l_1__in), 'in a sentence', 'rtp'), 'rounding': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'rounding'), 'decimals': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'decimals'), 'pays': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'multiplier paid'), 'tiles': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'tiles'), 'mines': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'mines'), 'cap': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'cap'), 'table': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'table'), 'payout_rounding': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'payout rounding'), 'payout_decimals': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'payout decimals'), 'max_win': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'most paid in a round'), 'upper_bound': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'upper bound'), 'scheme': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'fairness scheme'), 'excludes': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'countries excluded'), 'claims': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'published figures'), 'params': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'details'), 'default_operator': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'default operator'), 'currency_label': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'currency'), 'default_bet': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'default bet'), 'minimum_age': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'minimum age'), 'crash': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'crash RTP'), 'plinko': context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Plinko tables')}
            (l_1_name, l_1_rule) = (context.call(environment.getattr((undefined(name='names') if l_1_names is missing else l_1_names), 'get'), environment.getattr(l_1_it, 'operator'), environment.getattr(l_1_it, 'name')), context.call(environment.getattr((undefined(name='rules') if l_1_rules is missing else l_1_rules), 'get'), environment.getattr(l_1_it, 'rule'), environment.getattr(l_1_it, 'rule')))
            if (environment.getattr(l_1_it, 'rule') in ('table', 'claims', 'params', 'plinko')):
                pass
                t_16.append(
                    escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '{name}: {rule} changed', name=(undefined(name='name') if l_1_name is missing else l_1_name), rule=(undefined(name='rule') if l_1_rule is missing else l_1_rule))),
                )
            else:
                pass
                t_16.append(
                    escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '{name}: {rule} moved from {before} to {after}', name=(undefined(name='name') if l_1_name is missing else l_1_name), rule=(undefined(name='rule') if l_1_rule is missing else l_1_rule), before=t_5(context, environment.getitem(environment.getattr(l_1_it, 'values'), 0)), after=t_5(context, environment.getitem(environment.getattr(l_1_it, 'values'), 1)))),
                )
        return concat(t_16)
    context.exported_vars.add('change')
    context.vars['change'] = l_0_change = Macro(environment, macro, 'change', ('it',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_all):
        t_17 = []
        l_1_sentences = l_1_distinct = missing
        if l_1_all is missing:
            l_1_all = undefined("parameter 'all' was not provided", name='all')
        pass
        l_1_sentences = []
        for l_2_each in l_1_all:
            l_2__none = missing
            _loop_vars = {}
            pass
            l_2__none = context.call(environment.getattr((undefined(name='sentences') if l_1_sentences is missing else l_1_sentences), 'append'), context.call((undefined(name='change') if l_0_change is missing else l_0_change), l_2_each, _loop_vars=_loop_vars), _loop_vars=_loop_vars)
            _loop_vars['_none'] = l_2__none
        l_2_each = l_2__none = missing
        l_1_distinct = t_3(context.eval_ctx, t_7(environment, (undefined(name='sentences') if l_1_sentences is missing else l_1_sentences)))
        t_17.extend((
            escape(t_2(context.eval_ctx, (undefined(name='distinct') if l_1_distinct is missing else l_1_distinct)[:5], '; ')),
            escape(('; …' if (undefined(name='distinct') if l_1_distinct is missing else l_1_distinct)[5:] else '.')),
        ))
        return concat(t_17)
    context.exported_vars.add('changes')
    context.vars['changes'] = l_0_changes = Macro(environment, macro, 'changes', ('all',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '4=55&5=66&8=77&10=91&12=109&15=125&16=133&17=136&19=142&23=153&25=166&27=179&30=194&31=205&32=208&33=210&34=213&35=215&36=218&37=220&38=223&40=227&41=228&50=229&51=230&52=233&54=238&59=244&60=250&61=251&62=258&63=260'

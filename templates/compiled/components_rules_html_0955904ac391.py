from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/rules.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_like = resolve('like')
    l_0_label = resolve('label')
    l_0_stated = resolve('stated')
    l_0_notes = resolve('notes')
    l_0_returns = resolve('returns')
    l_0_low = resolve('low')
    l_0_high = resolve('high')
    l_0_board_name = l_0_dated = l_0_names = l_0_bases = l_0_cited = l_0_differing = missing
    try:
        t_1 = environment.filters['lower']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'lower' found.")
    pass
    included_template = environment.get_template('components/words.html', 'components/rules.html')._get_default_module(context)
    l_0_board_name = getattr(included_template, 'board_name', missing)
    if l_0_board_name is missing:
        l_0_board_name = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/rules.html') does not export the requested name 'board_name'", name='board_name')
    l_0_dated = getattr(included_template, 'dated', missing)
    if l_0_dated is missing:
        l_0_dated = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/rules.html') does not export the requested name 'dated'", name='dated')
    context.vars.update({'board_name': l_0_board_name, 'dated': l_0_dated})
    context.exported_vars.difference_update(('board_name', 'dated'))
    l_0_names = {'rtp': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'RTP'), 'rounding': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rounding'), 'decimals': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Decimals'), 'pays': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multiplier paid'), 'tiles': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tiles'), 'mines': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines'), 'cap': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Cap'), 'table': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Overridden cells'), 'payout_rounding': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Payout rounding'), 'payout_decimals': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Payout decimals'), 'max_win': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Most paid in a round'), 'upper_bound': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Pays less on larger bets'), 'scheme': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Fairness scheme'), 'excludes': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Countries excluded')}
    context.vars['names'] = l_0_names
    context.exported_vars.add('names')
    l_0_bases = {'operator': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'First-hand'), 'second-hand': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Second-hand'), 'definition': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'By definition')}
    context.vars['bases'] = l_0_bases
    context.exported_vars.add('bases')
    def macro(l_1_report):
        t_2 = []
        l_1_source = l_1_title = missing
        if l_1_report is missing:
            l_1_report = undefined("parameter 'report' was not provided", name='report')
        pass
        l_1_source = environment.getattr(l_1_report, 'source')
        t_3 = []
        pass
        if environment.getattr((undefined(name='source') if l_1_source is missing else l_1_source), 'url'):
            pass
            t_3.extend((
                '<a href="',
                escape(environment.getattr((undefined(name='source') if l_1_source is missing else l_1_source), 'url')),
                '" rel="nofollow">',
                escape(environment.getattr(l_1_report, 'title')),
                '</a>',
            ))
        else:
            pass
            t_3.append(
                escape(environment.getattr(l_1_report, 'title')),
            )
        l_1_title = (Markup if context.eval_ctx.autoescape else identity)(concat(t_3))
        if environment.getattr((undefined(name='source') if l_1_source is missing else l_1_source), 'read_on'):
            pass
            t_2.extend((
                escape((undefined(name='title') if l_1_title is missing else l_1_title)),
                ', ',
                escape(context.call((undefined(name='dated') if l_0_dated is missing else l_0_dated), environment.getattr((undefined(name='source') if l_1_source is missing else l_1_source), 'read_on'))),
            ))
        elif (environment.getattr((undefined(name='source') if l_1_source is missing else l_1_source), 'basis') == 'definition'):
            pass
            t_2.append(
                escape((undefined(name='title') if l_1_title is missing else l_1_title)),
            )
        else:
            pass
            t_2.extend((
                escape((undefined(name='title') if l_1_title is missing else l_1_title)),
                ', ',
                escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'undated')),
            ))
        return concat(t_2)
    context.exported_vars.add('cited')
    context.vars['cited'] = l_0_cited = Macro(environment, macro, 'cited', ('report',), False, False, False, context.eval_ctx.autoescape)
    def macro(l_1_tag, l_1_reports, l_1_classes):
        t_4 = []
        if l_1_tag is missing:
            l_1_tag = undefined("parameter 'tag' was not provided", name='tag')
        if l_1_reports is missing:
            l_1_reports = undefined("parameter 'reports' was not provided", name='reports')
        if l_1_classes is missing:
            l_1_classes = ''
        pass
        for l_2_report in l_1_reports:
            _loop_vars = {}
            pass
            t_4.append(
                '<p',
            )
            if l_1_classes:
                pass
                t_4.extend((
                    ' class="',
                    escape(l_1_classes),
                    '"',
                ))
            t_4.extend((
                '><span class="tag assumed">',
                escape(l_1_tag),
                '</span> ',
                escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '{value}, reported by {source} ({basis})', value=environment.getattr(l_2_report, 'value'), source=context.call((undefined(name='cited') if l_0_cited is missing else l_0_cited), l_2_report, _loop_vars=_loop_vars), basis=t_1(environment.getitem((undefined(name='bases') if l_0_bases is missing else l_0_bases), environment.getattr(environment.getattr(l_2_report, 'source'), 'basis'))), _loop_vars=_loop_vars)),
                '</p>\n',
            ))
        l_2_report = missing
        return concat(t_4)
    context.exported_vars.add('differing')
    context.vars['differing'] = l_0_differing = Macro(environment, macro, 'differing', ('tag', 'reports', 'classes'), False, False, False, context.eval_ctx.autoescape)
    yield '<p class="rules-of"><b>'
    yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), '{game} differs from {other} only in these rules:', game=(undefined(name='label') if l_0_label is missing else l_0_label), other=(undefined(name='like') if l_0_like is missing else l_0_like)) if (undefined(name='like') if l_0_like is missing else l_0_like) else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The rules at {game}:', game=(undefined(name='label') if l_0_label is missing else l_0_label))))
    yield '</b></p>\n'
    if (undefined(name='stated') if l_0_stated is missing else l_0_stated):
        pass
        yield '<dl class="rules">\n'
        for l_1_rule in (undefined(name='stated') if l_0_stated is missing else l_0_stated):
            _loop_vars = {}
            pass
            yield '<div><dt>'
            yield escape(environment.getitem((undefined(name='names') if l_0_names is missing else l_0_names), environment.getattr(l_1_rule, 'name')))
            yield '</dt><dd class="value">'
            yield escape(environment.getattr(l_1_rule, 'value'))
            yield '</dd>\n<dd>\n'
            t_5 = 1
            for l_2_report in environment.getattr(l_1_rule, 'supporting'):
                _loop_vars = {}
                pass
                yield '<p><span class="tag">'
                yield escape(environment.getitem((undefined(name='bases') if l_0_bases is missing else l_0_bases), environment.getattr(environment.getattr(l_2_report, 'source'), 'basis')))
                yield '</span> '
                yield escape(context.call((undefined(name='cited') if l_0_cited is missing else l_0_cited), l_2_report, _loop_vars=_loop_vars))
                yield '</p>\n'
                t_5 = 0
            l_2_report = missing
            if t_5:
                pass
                yield '<p><span class="tag assumed">'
                yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Assumed'))
                yield '</span> '
                yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'We hold no source for this.'))
                yield '</p>\n'
            yield escape(context.call((undefined(name='differing') if l_0_differing is missing else l_0_differing), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Sources conflict', _loop_vars=_loop_vars), environment.getattr(l_1_rule, 'conflicting'), 'conflict', _loop_vars=_loop_vars))
            yield escape(context.call((undefined(name='differing') if l_0_differing is missing else l_0_differing), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'History', _loop_vars=_loop_vars), environment.getattr(l_1_rule, 'superseded'), _loop_vars=_loop_vars))
            yield '</dd></div>\n'
        l_1_rule = missing
        yield '</dl>\n'
    for l_1_note in (undefined(name='notes') if l_0_notes is missing else l_0_notes):
        _loop_vars = {}
        pass
        yield '<p>'
        yield escape(l_1_note)
        yield '</p>\n'
    l_1_note = missing
    if (undefined(name='returns') if l_0_returns is missing else l_0_returns):
        pass
        (l_0_low, l_0_high) = (undefined(name='returns') if l_0_returns is missing else l_0_returns)
        context.vars.update({'high': l_0_high, 'low': l_0_low})
        context.exported_vars.update(('high', 'low'))
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'As paid, the real return at {game} runs from {low} ({low_board}) to {high} ({high_board}).', game=(undefined(name='label') if l_0_label is missing else l_0_label), low=environment.getattr((undefined(name='low') if l_0_low is missing else l_0_low), 'value'), low_board=context.call((undefined(name='board_name') if l_0_board_name is missing else l_0_board_name), environment.getattr(environment.getattr((undefined(name='low') if l_0_low is missing else l_0_low), 'cell'), 'mines'), environment.getattr(environment.getattr((undefined(name='low') if l_0_low is missing else l_0_low), 'cell'), 'picks')), high=environment.getattr((undefined(name='high') if l_0_high is missing else l_0_high), 'value'), high_board=context.call((undefined(name='board_name') if l_0_board_name is missing else l_0_board_name), environment.getattr(environment.getattr((undefined(name='high') if l_0_high is missing else l_0_high), 'cell'), 'mines'), environment.getattr(environment.getattr((undefined(name='high') if l_0_high is missing else l_0_high), 'cell'), 'picks'))))
        yield '</p>\n'

blocks = {}
debug_info = '1=26&2=35&9=38&10=41&11=47&12=50&13=65&15=87&16=96&17=102&20=121&21=123&23=126&24=130&26=135&27=139&29=148&31=152&35=157&36=161&38=164&39=166&40=170'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/comparison.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_sizes = resolve('sizes')
    l_0_link = l_0_roundings = l_0_doubt = missing
    try:
        t_1 = environment.filters['own']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'own' found.")
    try:
        t_2 = environment.filters['span']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'span' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/comparison.html')._get_default_module(context)
    l_0_link = getattr(included_template, 'link', missing)
    if l_0_link is missing:
        l_0_link = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/comparison.html') does not export the requested name 'link'", name='link')
    context.vars['link'] = l_0_link
    context.exported_vars.discard('link')
    l_0_roundings = {'half-up': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'half up'), 'down': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'down'), 'half-even': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'half even')}
    context.vars['roundings'] = l_0_roundings
    context.exported_vars.add('roundings')
    def macro(l_1_game, l_1_rule):
        t_3 = []
        if l_1_game is missing:
            l_1_game = undefined("parameter 'game' was not provided", name='game')
        if l_1_rule is missing:
            l_1_rule = undefined("parameter 'rule' was not provided", name='rule')
        pass
        if (not context.call(environment.getattr(l_1_game, 'supporting'), l_1_rule)):
            pass
            t_3.extend((
                '<small>',
                escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'assumed')),
                '</small>',
            ))
        elif context.call(environment.getattr(l_1_game, 'conflicting'), l_1_rule):
            pass
            t_3.extend((
                '<small>',
                escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'sources conflict')),
                '</small>',
            ))
        return concat(t_3)
    context.exported_vars.add('doubt')
    context.vars['doubt'] = l_0_doubt = Macro(environment, macro, 'doubt', ('game', 'rule'), False, False, False, context.eval_ctx.autoescape)
    for (l_1_tiles, l_1_rows) in (undefined(name='sizes') if l_0_sizes is missing else l_0_sizes):
        l_1_plural = resolve('plural')
        _loop_vars = {}
        pass
        yield '<div class="table comparison"><div class="frame" tabindex="0">\n<table>\n<caption>'
        yield escape(context.call(context.call((undefined(name='plural') if l_1_plural is missing else l_1_plural), 'Games on {count} tile', 'Games on {count} tiles', _loop_vars=_loop_vars), l_1_tiles, _loop_vars=_loop_vars))
        yield '</caption>\n<thead><tr><th scope="col" class="text">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Operator', _loop_vars=_loop_vars))
        yield '</th><th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'RTP', _loop_vars=_loop_vars))
        yield '</th><th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'House edge', _loop_vars=_loop_vars))
        yield '</th><th scope="col" class="text">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rounding', _loop_vars=_loop_vars))
        yield '</th><th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines', _loop_vars=_loop_vars))
        yield '</th><th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Maximum', _loop_vars=_loop_vars))
        yield '</th><th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Published maximum', _loop_vars=_loop_vars))
        yield '</th><th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Real return', _loop_vars=_loop_vars))
        yield '</th></tr></thead>\n<tbody>\n'
        for l_2_row in l_1_rows:
            l_2_game = missing
            _loop_vars = {}
            pass
            l_2_game = environment.getattr(l_2_row, 'operator')
            _loop_vars['game'] = l_2_game
            yield '<tr><th scope="row" class="text">'
            yield escape(context.call((undefined(name='link') if l_0_link is missing else l_0_link), environment.getattr(l_2_row, 'address'), t_1(context, environment.getattr((undefined(name='game') if l_2_game is missing else l_2_game), 'name')), environment.getattr(l_2_row, 'address'), _loop_vars=_loop_vars))
            if environment.getattr(l_2_row, 'excluded'):
                pass
                yield '<small>'
                yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'for comparison only', _loop_vars=_loop_vars))
                yield '</small>'
            yield '</th>\n'
            if environment.getattr(l_2_row, 'rtp'):
                pass
                yield '<td>'
                yield escape(environment.getattr(l_2_row, 'rtp'))
                if environment.getattr((undefined(name='game') if l_2_game is missing else l_2_game), 'upper_bound'):
                    pass
                    yield '<small>'
                    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'at most', _loop_vars=_loop_vars))
                    yield '</small>'
                yield escape(context.call((undefined(name='doubt') if l_0_doubt is missing else l_0_doubt), (undefined(name='game') if l_2_game is missing else l_2_game), 'rtp', _loop_vars=_loop_vars))
                yield '</td><td>'
                yield escape(environment.getattr(l_2_row, 'edge'))
                yield '</td>\n<td class="text">'
                yield escape(environment.getitem((undefined(name='roundings') if l_0_roundings is missing else l_0_roundings), environment.getattr(environment.getattr(l_2_row, 'game_rules'), 'rounding')))
                yield escape(context.call((undefined(name='doubt') if l_0_doubt is missing else l_0_doubt), (undefined(name='game') if l_2_game is missing else l_2_game), 'rounding', _loop_vars=_loop_vars))
                yield '</td>\n'
            else:
                pass
                yield '<td>'
                yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'not published', _loop_vars=_loop_vars))
                yield '</td><td>—</td><td class="text">—</td>\n'
            yield '<td>'
            yield escape(t_2(context, environment.getattr(environment.getattr(l_2_row, 'game_rules'), 'mines')))
            yield escape(context.call((undefined(name='doubt') if l_0_doubt is missing else l_0_doubt), (undefined(name='game') if l_2_game is missing else l_2_game), 'mines', _loop_vars=_loop_vars))
            yield '</td>\n<td>'
            yield escape((environment.getattr(l_2_row, 'maximum') or '—'))
            yield '</td>\n<td>'
            if environment.getattr(l_2_row, 'claimed'):
                pass
                yield escape(environment.getattr(l_2_row, 'claimed'))
                yield '<small>'
                yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'agrees', _loop_vars=_loop_vars) if environment.getattr(l_2_row, 'agrees') else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'differs', _loop_vars=_loop_vars)))
                yield '</small>'
            else:
                pass
                yield '—'
            yield '</td>\n<td>'
            yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), '{low} to {high}', low=environment.getattr(environment.getitem(environment.getattr(l_2_row, 'returns'), 0), 'value'), high=environment.getattr(environment.getitem(environment.getattr(l_2_row, 'returns'), 1), 'value'), _loop_vars=_loop_vars) if environment.getattr(l_2_row, 'returns') else (environment.getattr(l_2_row, 'rtp') or '—')))
            yield '</td></tr>\n'
        l_2_row = l_2_game = missing
        yield '</tbody>\n</table>\n</div></div>\n'
    l_1_tiles = l_1_rows = l_1_plural = missing

blocks = {}
debug_info = '1=26&2=32&3=35&4=42&6=59&9=64&10=66&12=82&13=86&14=89&15=96&16=99&17=109&19=115&21=118&22=121&23=123&24=133'

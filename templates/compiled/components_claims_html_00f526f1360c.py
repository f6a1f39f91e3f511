from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/claims.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_maximum = resolve('maximum')
    l_0__ = resolve('_')
    l_0_label = resolve('label')
    l_0_highest = resolve('highest')
    l_0_one_in = resolve('one_in')
    l_0_rows = resolve('rows')
    l_0_reporter = resolve('reporter')
    l_0_board_name = l_0_mine_count = l_0_pick_count = missing
    pass
    included_template = environment.get_template('components/words.html', 'components/claims.html')._get_default_module(context)
    l_0_board_name = getattr(included_template, 'board_name', missing)
    if l_0_board_name is missing:
        l_0_board_name = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/claims.html') does not export the requested name 'board_name'", name='board_name')
    l_0_mine_count = getattr(included_template, 'mine_count', missing)
    if l_0_mine_count is missing:
        l_0_mine_count = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/claims.html') does not export the requested name 'mine_count'", name='mine_count')
    l_0_pick_count = getattr(included_template, 'pick_count', missing)
    if l_0_pick_count is missing:
        l_0_pick_count = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/claims.html') does not export the requested name 'pick_count'", name='pick_count')
    context.vars.update({'board_name': l_0_board_name, 'mine_count': l_0_mine_count, 'pick_count': l_0_pick_count})
    context.exported_vars.difference_update(('board_name', 'mine_count', 'pick_count'))
    if (undefined(name='maximum') if l_0_maximum is missing else l_0_maximum):
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The highest multiplier at {game} is {multiplier}, at {mines} and {picks}, with a chance of 1 in {number}.', game=(undefined(name='label') if l_0_label is missing else l_0_label), multiplier=(undefined(name='maximum') if l_0_maximum is missing else l_0_maximum), mines=context.call((undefined(name='mine_count') if l_0_mine_count is missing else l_0_mine_count), environment.getattr((undefined(name='highest') if l_0_highest is missing else l_0_highest), 'mines')), picks=context.call((undefined(name='pick_count') if l_0_pick_count is missing else l_0_pick_count), environment.getattr((undefined(name='highest') if l_0_highest is missing else l_0_highest), 'picks')), number=(undefined(name='one_in') if l_0_one_in is missing else l_0_one_in)))
        yield '\n'
        yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'We hold no published figure to check it against.') if (not (undefined(name='rows') if l_0_rows is missing else l_0_rows)) else cond_expr_undefined("the inline if-expression on line 4 in 'components/claims.html' evaluated to false and no else section was defined.")))
        yield '</p>\n'
    else:
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'With no published RTP for {game} there is no multiplier to check. The chances hold whatever it pays.', game=(undefined(name='label') if l_0_label is missing else l_0_label)))
        yield '</p>\n'
    if (undefined(name='rows') if l_0_rows is missing else l_0_rows):
        pass
        yield '<div class="table narrow"><div class="frame" tabindex="0">\n<table>\n<caption>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Published figures for {game} against the formula', game=(undefined(name='label') if l_0_label is missing else l_0_label)))
        yield '</caption>\n<thead><tr><th scope="col" class="text">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Figure'))
        yield '</th><th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Published'))
        yield '</th><th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Computed'))
        yield '</th><th scope="col" class="text">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Check'))
        yield '</th></tr></thead>\n<tbody>\n'
        for (l_1_cell, l_1_published, l_1_computed) in (undefined(name='rows') if l_0_rows is missing else l_0_rows):
            _loop_vars = {}
            pass
            yield '<tr><th scope="row" class="text">'
            yield escape((context.call((undefined(name='board_name') if l_0_board_name is missing else l_0_board_name), _loop_vars=_loop_vars, *l_1_cell) if l_1_cell else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Maximum', _loop_vars=_loop_vars)))
            yield '</th><td>'
            yield escape(l_1_published)
            yield '</td><td>'
            yield escape(l_1_computed)
            yield '</td><td class="text">'
            yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'agrees', _loop_vars=_loop_vars) if (l_1_published == l_1_computed) else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'differs', _loop_vars=_loop_vars)))
            yield '</td></tr>\n'
        l_1_cell = l_1_published = l_1_computed = missing
        yield '</tbody>\n</table>\n</div>\n'
        if (undefined(name='reporter') if l_0_reporter is missing else l_0_reporter):
            pass
            yield '<p class="key">'
            yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Reported by {source}.', source=(undefined(name='reporter') if l_0_reporter is missing else l_0_reporter)))
            yield '</p>\n'
        yield '</div>\n'

blocks = {}
debug_info = '1=19&2=31&3=34&4=36&6=41&8=43&11=46&12=48&14=56&15=60&20=70&21=73'

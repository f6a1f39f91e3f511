from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/boards.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_preset = resolve('preset')
    l_0_tracks = resolve('tracks')
    l_0_caption = resolve('caption')
    l_0_calculator = resolve('calculator')
    l_0_v = resolve('v')
    l_0__ = resolve('_')
    l_0_rows = resolve('rows')
    l_0_any = resolve('any')
    l_0_marks = l_0_mines = l_0_picks = l_0_slot = l_0_when = l_0_link_pattern = l_0_board_name = l_0_live = l_0_heading = missing
    try:
        t_1 = environment.filters['cells']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'cells' found.")
    try:
        t_2 = environment.tests['defined']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No test named 'defined' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/boards.html')._get_default_module(context)
    l_0_marks = getattr(included_template, 'marks', missing)
    if l_0_marks is missing:
        l_0_marks = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/boards.html') does not export the requested name 'marks'", name='marks')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/boards.html') does not export the requested name 'mines'", name='mines')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/boards.html') does not export the requested name 'picks'", name='picks')
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/boards.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/boards.html') does not export the requested name 'when'", name='when')
    context.vars.update({'marks': l_0_marks, 'mines': l_0_mines, 'picks': l_0_picks, 'slot': l_0_slot, 'when': l_0_when})
    context.exported_vars.difference_update(('marks', 'mines', 'picks', 'slot', 'when'))
    included_template = environment.get_template('components/board_links.html', 'components/boards.html')._get_default_module(context)
    l_0_link_pattern = getattr(included_template, 'link_pattern', missing)
    if l_0_link_pattern is missing:
        l_0_link_pattern = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/boards.html') does not export the requested name 'link_pattern'", name='link_pattern')
    context.vars['link_pattern'] = l_0_link_pattern
    context.exported_vars.discard('link_pattern')
    included_template = environment.get_template('components/words.html', 'components/boards.html')._get_default_module(context)
    l_0_board_name = getattr(included_template, 'board_name', missing)
    if l_0_board_name is missing:
        l_0_board_name = undefined(f"the template {included_template.__name__!r} (imported on line 4 in 'components/boards.html') does not export the requested name 'board_name'", name='board_name')
    context.vars['board_name'] = l_0_board_name
    context.exported_vars.discard('board_name')
    l_0_live = (t_2((undefined(name='preset') if l_0_preset is missing else l_0_preset)) or (undefined(name='tracks') if l_0_tracks is missing else l_0_tracks))
    context.vars['live'] = l_0_live
    context.exported_vars.add('live')
    def macro(l_1_count, l_1_name):
        t_3 = []
        if l_1_count is missing:
            l_1_count = undefined("parameter 'count' was not provided", name='count')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        pass
        t_3.extend((
            '<span aria-hidden="true">',
            escape(l_1_count),
            '</span><span class="visually-hidden">',
            escape(l_1_name),
            '</span>',
        ))
        return concat(t_3)
    context.exported_vars.add('heading')
    context.vars['heading'] = l_0_heading = Macro(environment, macro, 'heading', ('count', 'name'), False, False, False, context.eval_ctx.autoescape)
    yield '<div class="frame" tabindex="0">\n<table>\n<caption>'
    yield escape((undefined(name='caption') if l_0_caption is missing else l_0_caption))
    yield '\n'
    if (undefined(name='calculator') if l_0_calculator is missing else l_0_calculator):
        pass
        yield '<small '
        yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'linked'))
        yield '>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Choose a count of mines to open that board in the calculator.'))
        yield '</small>'
    yield '</caption>\n<thead><tr>'
    for l_1_name in (context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines'), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks'), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance'), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Paid'), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Real return')):
        _loop_vars = {}
        pass
        yield '<th scope="col">'
        yield escape(l_1_name)
        yield '</th>'
    l_1_name = missing
    yield '</tr></thead>\n<tbody>\n'
    l_1_loop = missing
    for l_1_row, l_1_loop in LoopContext((undefined(name='rows') if l_0_rows is missing else l_0_rows), undefined):
        l_1_boards = resolve('boards')
        l_1_mine_count = l_1_pick_count = l_1_address = missing
        _loop_vars = {}
        pass
        (l_1_mine_count, l_1_pick_count, l_1_address) = environment.getitem((undefined(name='boards') if l_1_boards is missing else l_1_boards), environment.getattr(l_1_loop, 'index0'))
        _loop_vars.update({'address': l_1_address, 'mine_count': l_1_mine_count, 'pick_count': l_1_pick_count})
        if (undefined(name='address') if l_1_address is missing else l_1_address):
            pass
            yield '<tr><th scope="row"><a href="'
            yield escape((undefined(name='address') if l_1_address is missing else l_1_address))
            yield '"'
            yield escape(('' if (undefined(name='live') if l_0_live is missing else l_0_live) else ' data-carry'))
            yield '>'
            yield escape(context.call((undefined(name='heading') if l_0_heading is missing else l_0_heading), (undefined(name='mine_count') if l_1_mine_count is missing else l_1_mine_count), context.call((undefined(name='board_name') if l_0_board_name is missing else l_0_board_name), (undefined(name='mine_count') if l_1_mine_count is missing else l_1_mine_count), (undefined(name='pick_count') if l_1_pick_count is missing else l_1_pick_count), _loop_vars=_loop_vars), _loop_vars=_loop_vars))
            yield '</a></th>'
            yield escape(t_1(l_1_row[1:]))
            yield '</tr>\n'
        else:
            pass
            yield '<tr>'
            yield escape(t_1(l_1_row))
            yield '</tr>\n'
    l_1_loop = l_1_row = l_1_boards = l_1_mine_count = l_1_pick_count = l_1_address = missing
    yield '</tbody>\n</table>\n</div>\n'
    if (undefined(name='live') if l_0_live is missing else l_0_live):
        pass
        l_0_any = {'mines': 1, 'picks': 1}
        context.vars['any'] = l_0_any
        context.exported_vars.add('any')
        yield escape(context.call((undefined(name='link_pattern') if l_0_link_pattern is missing else l_0_link_pattern), (undefined(name='calculator') if l_0_calculator is missing else l_0_calculator), context.call((undefined(name='heading') if l_0_heading is missing else l_0_heading), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='any') if l_0_any is missing else l_0_any), 'mines'), context.call((undefined(name='_') if l_0__ is missing else l_0__), '{mines}, {picks}', mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='any') if l_0_any is missing else l_0_any)), picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='any') if l_0_any is missing else l_0_any))))))
        yield '\n'
    yield escape(context.call((undefined(name='marks') if l_0_marks is missing else l_0_marks), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='live') if l_0_live is missing else l_0_live)))
    yield '\n'

blocks = {}
debug_info = '2=32&3=50&4=56&5=62&6=65&7=74&11=83&12=85&13=93&15=102&16=107&17=109&18=112&20=123&26=127&27=129&28=132&30=134'

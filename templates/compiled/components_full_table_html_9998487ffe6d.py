from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/full_table.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_v = resolve('v')
    l_0_follows = resolve('follows')
    l_0_whole_table = resolve('whole_table')
    l_0__ = resolve('_')
    l_0_slot = l_0_when = l_0_marks = l_0_following = l_0_game = l_0_caption = missing
    try:
        t_1 = environment.filters['money']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'money' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/full_table.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/full_table.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/full_table.html') does not export the requested name 'when'", name='when')
    l_0_marks = getattr(included_template, 'marks', missing)
    if l_0_marks is missing:
        l_0_marks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/full_table.html') does not export the requested name 'marks'", name='marks')
    l_0_following = getattr(included_template, 'following', missing)
    if l_0_following is missing:
        l_0_following = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/full_table.html') does not export the requested name 'following'", name='following')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'marks': l_0_marks, 'following': l_0_following})
    context.exported_vars.difference_update(('slot', 'when', 'marks', 'following'))
    l_0_game = context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator')
    context.vars['game'] = l_0_game
    context.exported_vars.add('game')
    t_2 = []
    pass
    t_2.extend((
        '<span ',
        escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'by-multiplier')),
        '>',
        escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multiplier for every board at {game}', game=(undefined(name='game') if l_0_game is missing else l_0_game))),
        '</span><span ',
        escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'by-chance')),
        '>',
        escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance for every board at {game}', game=(undefined(name='game') if l_0_game is missing else l_0_game))),
        '</span><span ',
        escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'by-payout')),
        '>',
        escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Payout on {bet} for every board at {game}', bet=t_1(context, context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'bet')), game=(undefined(name='game') if l_0_game is missing else l_0_game))),
        '</span>',
    ))
    l_0_caption = (Markup if context.eval_ctx.autoescape else identity)(concat(t_2))
    context.vars['caption'] = l_0_caption
    context.exported_vars.add('caption')
    yield '<div class="table full" data-module="full-table"'
    yield escape(context.call((undefined(name='following') if l_0_following is missing else l_0_following), (undefined(name='follows') if l_0_follows is missing else l_0_follows)))
    yield escape((' data-partial' if (undefined(name='whole_table') if l_0_whole_table is missing else l_0_whole_table) else cond_expr_undefined("the inline if-expression on line 6 in 'components/full_table.html' evaluated to false and no else section was defined.")))
    yield '>\n'
    if (undefined(name='follows') if l_0_follows is missing else l_0_follows):
        pass
        yield '<fieldset class="switch needs-script" '
        yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
        yield '><legend>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Show'))
        yield '</legend>\n'
        l_1_loop = missing
        for (l_1_value, l_1_label), l_1_loop in LoopContext((('multiplier', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multiplier')), ('chance', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance')), ('payout', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Payout'))), undefined):
            l_1_id = resolve('id')
            _loop_vars = {}
            pass
            yield '<label><input type="radio" name="show-'
            yield escape((undefined(name='id') if l_1_id is missing else l_1_id))
            yield '" value="'
            yield escape(l_1_value)
            yield '"'
            yield escape((' checked' if environment.getattr(l_1_loop, 'first') else cond_expr_undefined("the inline if-expression on line 10 in 'components/full_table.html' evaluated to false and no else section was defined.")))
            yield '> '
            yield escape(l_1_label)
            yield '</label>\n'
        l_1_loop = l_1_value = l_1_label = l_1_id = missing
        yield '</fieldset>\n'
    if (undefined(name='whole_table') if l_0_whole_table is missing else l_0_whole_table):
        pass
        yield '<p class="note" data-when="partial">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Without JavaScript this shows one corner of the table.'))
        yield ' <a href="'
        yield escape((undefined(name='whole_table') if l_0_whole_table is missing else l_0_whole_table))
        yield '">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'See the whole table.'))
        yield '</a></p>\n'
    yield '<p class="key on-paper" hidden>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Each band is one count of mines. Above each figure is its number of picks.'))
    yield '</p>\n'
    template = environment.get_template('components/matrix.html', 'components/full_table.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {'caption': l_0_caption, 'following': l_0_following, 'game': l_0_game, 'marks': l_0_marks, 'slot': l_0_slot, 'when': l_0_when}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield escape(context.call((undefined(name='marks') if l_0_marks is missing else l_0_marks), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='follows') if l_0_follows is missing else l_0_follows)))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=22&2=37&4=44&3=57&6=61&7=64&8=67&9=72&10=77&14=87&15=90&17=97&18=99&19=105'

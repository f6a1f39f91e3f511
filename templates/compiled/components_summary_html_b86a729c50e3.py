from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/summary.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_v = resolve('v')
    l_0_sample = resolve('sample')
    l_0_sample_mines = resolve('sample_mines')
    l_0_follows = resolve('follows')
    l_0_slot = l_0_when = l_0_marks = l_0_following = l_0_game = l_0_caption = missing
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/summary.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/summary.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/summary.html') does not export the requested name 'when'", name='when')
    l_0_marks = getattr(included_template, 'marks', missing)
    if l_0_marks is missing:
        l_0_marks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/summary.html') does not export the requested name 'marks'", name='marks')
    l_0_following = getattr(included_template, 'following', missing)
    if l_0_following is missing:
        l_0_following = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/summary.html') does not export the requested name 'following'", name='following')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'marks': l_0_marks, 'following': l_0_following})
    context.exported_vars.difference_update(('slot', 'when', 'marks', 'following'))
    l_0_game = context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator')
    context.vars['game'] = l_0_game
    context.exported_vars.add('game')
    l_1__ = resolve('_')
    t_2 = []
    pass
    t_2.extend((
        '<span ',
        escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced')),
        '>',
        escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Multiplier and chance at {game}', game=(undefined(name='game') if l_0_game is missing else l_0_game))),
        '</span><span ',
        escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!priced')),
        '>',
        escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Chance at {game}', game=(undefined(name='game') if l_0_game is missing else l_0_game))),
        '</span>',
    ))
    l_0_caption = (Markup if context.eval_ctx.autoescape else identity)(concat(t_2))
    context.vars['caption'] = l_0_caption
    context.exported_vars.add('caption')
    l_1__ = missing
    yield '<div class="table" data-module="summary" data-sample="'
    yield escape(t_1(context.eval_ctx, (undefined(name='sample') if l_0_sample is missing else l_0_sample), ','))
    yield '"'
    if (undefined(name='sample_mines') if l_0_sample_mines is missing else l_0_sample_mines):
        pass
        yield ' data-sample-mines="'
        yield escape(t_1(context.eval_ctx, (undefined(name='sample_mines') if l_0_sample_mines is missing else l_0_sample_mines), ','))
        yield '"'
    yield escape(context.call((undefined(name='following') if l_0_following is missing else l_0_following), (undefined(name='follows') if l_0_follows is missing else l_0_follows)))
    yield '>\n'
    template = environment.get_template('components/matrix.html', 'components/summary.html')
    gen = template.root_render_func(template.new_context(context.get_all(), True, {'caption': l_0_caption, 'following': l_0_following, 'game': l_0_game, 'marks': l_0_marks, 'slot': l_0_slot, 'when': l_0_when}))
    try:
        for event in gen:
            yield event
    finally: gen.close()
    yield escape(context.call((undefined(name='marks') if l_0_marks is missing else l_0_marks), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='follows') if l_0_follows is missing else l_0_follows)))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=22&2=37&3=45&4=59&5=68&6=74'

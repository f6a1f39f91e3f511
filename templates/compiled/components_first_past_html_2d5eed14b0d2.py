from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/first_past.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_v = resolve('v')
    l_0_tracks = resolve('tracks')
    l_0_target = resolve('target')
    l_0__ = resolve('_')
    l_0_goal = resolve('goal')
    l_0_caption = resolve('caption')
    l_0_slot = l_0_when = l_0_mines = l_0_game = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/first_past.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/first_past.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/first_past.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/first_past.html') does not export the requested name 'mines'", name='mines')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines})
    context.exported_vars.difference_update(('slot', 'when', 'mines'))
    l_0_game = context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator')
    context.vars['game'] = l_0_game
    context.exported_vars.add('game')
    yield '<div data-module="first-past"'
    if (undefined(name='tracks') if l_0_tracks is missing else l_0_tracks):
        pass
        yield ' data-tracks="'
        yield escape(environment.getattr((undefined(name='tracks') if l_0_tracks is missing else l_0_tracks), 'id'))
        yield '" data-target="'
        yield escape((undefined(name='target') if l_0_target is missing else l_0_target))
        yield '"'
    yield '>\n'
    if ((undefined(name='tracks') if l_0_tracks is missing else l_0_tracks) or environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'found')):
        pass
        yield '<div '
        yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'found'))
        yield '>\n<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'At {game}, the first step to {goal} or more is reached between {lowest} of the time (with {lowest_mines}) and {highest} (with {highest_mines}).', game=(undefined(name='game') if l_0_game is missing else l_0_game), goal=(undefined(name='goal') if l_0_goal is missing else l_0_goal), lowest=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'lowest-chance'), lowest_mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v), 'lowest-mines'), highest=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'highest-chance'), highest_mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v), 'highest-mines')))
        yield '</p>\n<div class="table narrow">\n'
        l_0_caption = context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The first step to {goal} at {game}, for each count of mines', goal=(undefined(name='goal') if l_0_goal is missing else l_0_goal), game=(undefined(name='game') if l_0_game is missing else l_0_game))
        context.vars['caption'] = l_0_caption
        context.exported_vars.add('caption')
        template = environment.get_template('components/boards.html', 'components/first_past.html')
        gen = template.root_render_func(template.new_context(context.get_all(), True, {'caption': l_0_caption, 'game': l_0_game, 'mines': l_0_mines, 'slot': l_0_slot, 'when': l_0_when}))
        try:
            for event in gen:
                yield event
        finally: gen.close()
        yield '</div>\n</div>\n'
    yield '<p '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!found'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'We know of no board at {game} that reaches {goal}.', game=(undefined(name='game') if l_0_game is missing else l_0_game), goal=(undefined(name='goal') if l_0_goal is missing else l_0_goal)))
    yield '</p>\n</div>\n'

blocks = {}
debug_info = '1=18&2=30&3=34&4=42&5=45&6=47&8=49&9=52&13=60'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/highlights.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_v = resolve('v')
    l_0_tracks = resolve('tracks')
    l_0_fixed_mines = resolve('fixed_mines')
    l_0__ = resolve('_')
    l_0_slot = l_0_when = l_0_mines = l_0_picks = l_0_strong = l_0_game = l_0_figures = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/highlights.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/highlights.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/highlights.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/highlights.html') does not export the requested name 'mines'", name='mines')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/highlights.html') does not export the requested name 'picks'", name='picks')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines, 'picks': l_0_picks})
    context.exported_vars.difference_update(('slot', 'when', 'mines', 'picks'))
    included_template = environment.get_template('components/words.html', 'components/highlights.html')._get_default_module(context)
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/highlights.html') does not export the requested name 'strong'", name='strong')
    context.vars['strong'] = l_0_strong
    context.exported_vars.discard('strong')
    l_0_game = context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator')
    context.vars['game'] = l_0_game
    context.exported_vars.add('game')
    yield '<div data-module="highlights"'
    if (undefined(name='tracks') if l_0_tracks is missing else l_0_tracks):
        pass
        yield ' data-tracks="'
        yield escape(environment.getattr((undefined(name='tracks') if l_0_tracks is missing else l_0_tracks), 'id'))
        yield '"'
        if (undefined(name='fixed_mines') if l_0_fixed_mines is missing else l_0_fixed_mines):
            pass
            yield ' data-mines="'
            yield escape((undefined(name='fixed_mines') if l_0_fixed_mines is missing else l_0_fixed_mines))
            yield '"'
    yield '>\n<p '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!offered'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '{game} does not offer a board with {mines}.', game=(undefined(name='game') if l_0_game is missing else l_0_game), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v))))
    yield '</p>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'offered'))
    yield '>\n<p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'With {mines} at {game}:', mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v)), game=(undefined(name='game') if l_0_game is missing else l_0_game)))
    yield '</p>\n<ul>\n<li>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The first pick hits a mine {chance} of the time.', chance=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'first-miss'))))
    yield '\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A safe one pays {multiplier}.', multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'first-multiplier')))
    yield '</span></li>\n<li '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'doubles'))
    yield '>'
    l_0_figures = {'picks': context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v), 'double-picks')), 'multiplier': context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'double-multiplier')}
    context.vars['figures'] = l_0_figures
    context.exported_vars.add('figures')
    yield '<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!double-really'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The multiplier first reaches 2× at {picks}, with {multiplier}.', **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'double-really'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The multiplier first reaches 2× at {picks}, with {multiplier} ({exact} before rounding).', exact=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'double-really'), **(undefined(name='figures') if l_0_figures is missing else l_0_figures)))
    yield '</span>\n'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'That is reached {chance} of the time; otherwise the bet is lost.', chance=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'double-chance')))
    yield '</li>\n<li '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'never-doubles'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The multiplier never reaches 2× on this board.'))
    yield '</li>\n<li '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The largest step is pick {number}, from {low} to {high}. That tile is safe {chance} of the time.', number=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'after-picks')), low=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'before-multiplier'), high=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'after-multiplier'), chance=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'before-next-tile')))
    yield '</li>\n<li>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A full clear takes {picks} and happens once in {number} rounds, on average.', picks=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v), 'clear-picks')), number=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'clear-one-in')))
    yield '\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'It pays {multiplier}.', multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'clear-multiplier')))
    yield '</span></li>\n</ul>\n</div>\n</div>\n'

blocks = {}
debug_info = '1=16&2=31&3=37&4=41&5=52&6=56&7=58&9=60&10=62&11=66&12=72&13=80&14=82&15=86&16=90&17=92'

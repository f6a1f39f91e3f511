from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/working.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_v = resolve('v')
    l_0_follows = resolve('follows')
    l_0__ = resolve('_')
    l_0_slot = l_0_when = l_0_mines = l_0_picks = l_0_following = l_0_shown = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/working.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/working.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/working.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/working.html') does not export the requested name 'mines'", name='mines')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/working.html') does not export the requested name 'picks'", name='picks')
    l_0_following = getattr(included_template, 'following', missing)
    if l_0_following is missing:
        l_0_following = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/working.html') does not export the requested name 'following'", name='following')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines, 'picks': l_0_picks, 'following': l_0_following})
    context.exported_vars.difference_update(('slot', 'when', 'mines', 'picks', 'following'))
    l_0_shown = context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'multiplier')
    context.vars['shown'] = l_0_shown
    context.exported_vars.add('shown')
    yield '<ol class="working" data-module="working"'
    yield escape(context.call((undefined(name='following') if l_0_following is missing else l_0_following), (undefined(name='follows') if l_0_follows is missing else l_0_follows)))
    yield '>\n<li><p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Each pick is safe with the chance “safe tiles left ÷ tiles left”. For {picks} with {mines}, multiply them:', picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v)), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v))))
    yield '</p>\n<p class="sum">P = '
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'product'))
    yield ' <b>'
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'value'))
    yield '</b></p></li>\n<li><p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Counting combinations gives the same: the ways to pick only safe tiles, over all the ways to pick.'))
    yield '</p>\n<p class="sum">P = C('
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'safe'))
    yield ', '
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'picks'))
    yield ') ÷ C('
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'tiles'))
    yield ', '
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'picks'))
    yield ') = '
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'ways'))
    yield ' ÷ '
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'all-ways'))
    yield '</p></li>\n<li><p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A fair game would pay the inverse, {multiplier}.', multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'fair')))
    yield '</p>\n<p class="sum">1 ÷ P <b>'
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'inverse'))
    yield '</b></p></li>\n<li '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '><p '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), '!at-risk'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'With no pick nothing is risked, and the bet comes back whole.'))
    yield '</p>\n<div '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'at-risk'))
    yield '><p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'At {game}, the game pays {rtp} of that.', game=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator'), rtp=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'rtp')))
    yield '\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'capped'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'It then applies its cap.'))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'overridden'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Its own table overrides the result.'))
    yield '</span>\n<span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'half-up'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'It rounds half up, and shows {multiplier}.', multiplier=(undefined(name='shown') if l_0_shown is missing else l_0_shown)))
    yield '</span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'down'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'It rounds down, and shows {multiplier}.', multiplier=(undefined(name='shown') if l_0_shown is missing else l_0_shown)))
    yield '</span><span '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'half-even'))
    yield '>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'It rounds half to even, and shows {multiplier}.', multiplier=(undefined(name='shown') if l_0_shown is missing else l_0_shown)))
    yield '</span></p>\n<p class="sum">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'RTP'))
    yield ' ÷ P <b>'
    yield escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'unrounded'))
    yield '</b></p></div></li>\n</ol>\n'

blocks = {}
debug_info = '1=15&2=33&3=37&4=39&5=41&6=45&7=47&8=59&9=61&10=63&11=69&12=73&13=77&14=81&15=93'

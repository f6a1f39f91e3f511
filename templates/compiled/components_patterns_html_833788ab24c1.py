from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/patterns.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_id = resolve('id')
    l_0__ = resolve('_')
    l_0_v = resolve('v')
    l_0_preset = resolve('preset')
    l_0_range = resolve('range')
    l_0_has_page = resolve('has_page')
    l_0_operators = resolve('operators')
    l_0_slot = l_0_when = l_0_mines = l_0_picks = l_0_strong = l_0_inputs = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/patterns.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/patterns.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/patterns.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/patterns.html') does not export the requested name 'mines'", name='mines')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/patterns.html') does not export the requested name 'picks'", name='picks')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines, 'picks': l_0_picks})
    context.exported_vars.difference_update(('slot', 'when', 'mines', 'picks'))
    included_template = environment.get_template('components/words.html', 'components/patterns.html')._get_default_module(context)
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/patterns.html') does not export the requested name 'strong'", name='strong')
    context.vars['strong'] = l_0_strong
    context.exported_vars.discard('strong')
    l_0_inputs = context.vars['inputs'] = environment.get_template('components/inputs.html', 'components/patterns.html')._get_default_module(context)
    context.exported_vars.discard('inputs')
    yield '<div class="tool patterns" id="'
    yield escape((undefined(name='id') if l_0_id is missing else l_0_id))
    yield '" data-module="patterns">\n<form class="inputs needs-script" autocomplete="off" aria-label="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The layout'))
    yield '">\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'board'), (undefined(name='id') if l_0_id is missing else l_0_id), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n<div class="fields">\n<button type="button" class="primary wide" data-draw>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Draw another'))
    yield '</button>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'field'), (undefined(name='id') if l_0_id is missing else l_0_id), 'tiles', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Tiles'), environment.getattr((undefined(name='preset') if l_0_preset is missing else l_0_preset), 'tiles'), 'numeric'))
    yield '\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'messages'), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n</form>\n<div class="answer">\n<p class="sentence" data-say>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Every pattern of {picks} with {mines} has the same chance of being safe: {chance}, or 1\xa0in\xa0{number}.', picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v)), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v)), chance=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'chance', kind='figure')), number=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'one-in', kind='figure')))
    yield '</p>\n<div class="needs-script">\n<div class="tiles large" dir="ltr" aria-hidden="true" data-columns="'
    yield escape(environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'columns'))
    yield '">'
    for l_1_tile in context.call((undefined(name='range') if l_0_range is missing else l_0_range), environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'tiles')):
        _loop_vars = {}
        pass
        yield '<span></span>'
    l_1_tile = missing
    yield '</div>\n<p class="key listing" data-say>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks (✓): {tiles}.', tiles=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'picked', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'none'))))
    yield '\n'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines (✱): {tiles}.', tiles=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'mined')))
    yield '\n'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks on a mine (✕): {tiles}.', tiles=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'hits', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'none'))))
    yield '</p>\n</div>\n<p class="note">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This is not a casino’s board, and says nothing about one.'))
    yield '</p>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'no_script'), (undefined(name='has_page') if l_0_has_page is missing else l_0_has_page)))
    yield '\n</div>\n'
    yield escape(context.call(environment.getattr((undefined(name='inputs') if l_0_inputs is missing else l_0_inputs), 'ending'), {'operators': (undefined(name='operators') if l_0_operators is missing else l_0_operators), 'preset': (undefined(name='preset') if l_0_preset is missing else l_0_preset)}))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=19&2=34&3=40&4=43&5=45&6=47&8=49&9=51&11=53&14=55&16=57&17=65&18=67&19=69&21=71&22=73&24=75'

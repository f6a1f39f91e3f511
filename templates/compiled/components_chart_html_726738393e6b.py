from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/chart.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_language = resolve('language')
    l_0_follows = resolve('follows')
    l_0__ = resolve('_')
    l_0_v = resolve('v')
    l_0_slot = l_0_when = l_0_mines = l_0_picks = l_0_following = l_0_plot = l_0_path = l_0_across = l_0_percentages = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/chart.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/chart.html') does not export the requested name 'slot'", name='slot')
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/chart.html') does not export the requested name 'when'", name='when')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/chart.html') does not export the requested name 'mines'", name='mines')
    l_0_picks = getattr(included_template, 'picks', missing)
    if l_0_picks is missing:
        l_0_picks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/chart.html') does not export the requested name 'picks'", name='picks')
    l_0_following = getattr(included_template, 'following', missing)
    if l_0_following is missing:
        l_0_following = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/chart.html') does not export the requested name 'following'", name='following')
    context.vars.update({'slot': l_0_slot, 'when': l_0_when, 'mines': l_0_mines, 'picks': l_0_picks, 'following': l_0_following})
    context.exported_vars.difference_update(('slot', 'when', 'mines', 'picks', 'following'))
    included_template = environment.get_template('components/plot.html', 'components/chart.html')._get_default_module(context)
    l_0_plot = getattr(included_template, 'plot', missing)
    if l_0_plot is missing:
        l_0_plot = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/chart.html') does not export the requested name 'plot'", name='plot')
    l_0_path = getattr(included_template, 'path', missing)
    if l_0_path is missing:
        l_0_path = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/chart.html') does not export the requested name 'path'", name='path')
    context.vars.update({'plot': l_0_plot, 'path': l_0_path})
    context.exported_vars.difference_update(('plot', 'path'))
    l_0_across = (('0', 12), ('x-middle', 160), ('x-end', 308))
    context.vars['across'] = l_0_across
    context.exported_vars.add('across')
    l_0_percentages = (context.call(environment.getattr(environment.getattr(environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'notation'), 'percent'), 'replace'), '#', '50'), context.call(environment.getattr(environment.getattr(environment.getattr((undefined(name='language') if l_0_language is missing else l_0_language), 'notation'), 'percent'), 'replace'), '#', '100'))
    context.vars['percentages'] = l_0_percentages
    context.exported_vars.add('percentages')
    yield '<div class="plots" data-module="chart"'
    yield escape(context.call((undefined(name='following') if l_0_following is missing else l_0_following), (undefined(name='follows') if l_0_follows is missing else l_0_follows)))
    yield '>\n<figure><figcaption><b>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance of getting there'))
    yield '</b> '
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '{chance} at {picks} with {mines}', chance=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'chance'), picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v)), mines=context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v))))
    yield '</figcaption>\n'
    def macro():
        t_1 = []
        pass
        t_1.extend((
            escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), (undefined(name='v') if l_0_v is missing else l_0_v), 'chance-line', 'line')),
            escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), (undefined(name='v') if l_0_v is missing else l_0_v), 'chance-dot', 'dot')),
            '\n',
        ))
        return concat(t_1)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='plot') if l_0_plot is missing else l_0_plot), (undefined(name='v') if l_0_v is missing else l_0_v), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The chance falls with each pick. The ladder gives every figure.'), (undefined(name='percentages') if l_0_percentages is missing else l_0_percentages), (undefined(name='across') if l_0_across is missing else l_0_across), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks'), 'end', caller=caller)
    yield '</figure>\n<figure '
    yield escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), (undefined(name='v') if l_0_v is missing else l_0_v), 'priced'))
    yield '><figcaption><b>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multiplier, on a log scale from 1×'))
    yield '</b> '
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '{multiplier} at {picks} at {game}', multiplier=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'multiplier'), picks=context.call((undefined(name='picks') if l_0_picks is missing else l_0_picks), (undefined(name='v') if l_0_v is missing else l_0_v)), game=context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator')))
    yield '</figcaption>\n'
    def macro():
        t_2 = []
        pass
        t_2.extend((
            escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), (undefined(name='v') if l_0_v is missing else l_0_v), 'multiplier-line', 'line')),
            escape(context.call((undefined(name='path') if l_0_path is missing else l_0_path), (undefined(name='v') if l_0_v is missing else l_0_v), 'multiplier-dot', 'dot')),
            '\n',
        ))
        return concat(t_2)
    caller = Macro(environment, macro, None, (), False, False, False, context.eval_ctx.autoescape)
    yield context.call((undefined(name='plot') if l_0_plot is missing else l_0_plot), (undefined(name='v') if l_0_v is missing else l_0_v), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The multiplier rises with each pick. The ladder gives every figure.'), ('y-middle', 'y-top'), (undefined(name='across') if l_0_across is missing else l_0_across), context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks'), caller=caller)
    yield '</figure>\n</div>\n'

blocks = {}
debug_info = '1=16&2=34&3=43&4=46&5=50&6=52&7=56&8=60&7=66&11=68&12=74&13=78&12=84'

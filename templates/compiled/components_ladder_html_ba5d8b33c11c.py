from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/ladder.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_follows = resolve('follows')
    l_0_rows = resolve('rows')
    l_0_v = resolve('v')
    l_0__ = resolve('_')
    l_0_slot = l_0_mines = l_0_marks = l_0_following = l_0_mine_count = l_0_partial = missing
    try:
        t_1 = environment.filters['cells']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'cells' found.")
    try:
        t_2 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_3 = environment.filters['max']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'max' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/ladder.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/ladder.html') does not export the requested name 'slot'", name='slot')
    l_0_mines = getattr(included_template, 'mines', missing)
    if l_0_mines is missing:
        l_0_mines = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/ladder.html') does not export the requested name 'mines'", name='mines')
    l_0_marks = getattr(included_template, 'marks', missing)
    if l_0_marks is missing:
        l_0_marks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/ladder.html') does not export the requested name 'marks'", name='marks')
    l_0_following = getattr(included_template, 'following', missing)
    if l_0_following is missing:
        l_0_following = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/ladder.html') does not export the requested name 'following'", name='following')
    context.vars.update({'slot': l_0_slot, 'mines': l_0_mines, 'marks': l_0_marks, 'following': l_0_following})
    context.exported_vars.difference_update(('slot', 'mines', 'marks', 'following'))
    included_template = environment.get_template('components/words.html', 'components/ladder.html')._get_default_module(context)
    l_0_mine_count = getattr(included_template, 'mine_count', missing)
    if l_0_mine_count is missing:
        l_0_mine_count = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/ladder.html') does not export the requested name 'mine_count'", name='mine_count')
    context.vars['mine_count'] = l_0_mine_count
    context.exported_vars.discard('mine_count')
    l_0_partial = (((undefined(name='follows') if l_0_follows is missing else l_0_follows) and (t_2((undefined(name='rows') if l_0_rows is missing else l_0_rows)) > 24)) and environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'stays_light'))
    context.vars['partial'] = l_0_partial
    context.exported_vars.add('partial')
    yield '<div class="table" data-module="ladder"'
    yield escape(context.call((undefined(name='following') if l_0_following is missing else l_0_following), (undefined(name='follows') if l_0_follows is missing else l_0_follows)))
    yield escape((' data-partial' if (undefined(name='partial') if l_0_partial is missing else l_0_partial) else cond_expr_undefined("the inline if-expression on line 4 in 'components/ladder.html' evaluated to false and no else section was defined.")))
    yield '>\n<div class="frame" tabindex="0">\n<table>\n<caption>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Every pick with {mines} at {game}', mines=(context.call((undefined(name='mines') if l_0_mines is missing else l_0_mines), (undefined(name='v') if l_0_v is missing else l_0_v)) if (undefined(name='follows') if l_0_follows is missing else l_0_follows) else context.call((undefined(name='mine_count') if l_0_mine_count is missing else l_0_mine_count), environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'mines'))), game=(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), (undefined(name='v') if l_0_v is missing else l_0_v), 'operator') if (undefined(name='follows') if l_0_follows is missing else l_0_follows) else environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'operator'))))
    yield '</caption>\n<thead><tr><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Paid'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance'))
    yield '</th>\n'
    if (undefined(name='follows') if l_0_follows is missing else l_0_follows):
        pass
        yield '<th scope="col">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'From here'))
        yield '</th>'
    yield '<th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), '1 in'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Fair'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Next tile safe'))
    yield '</th></tr></thead>\n<tbody>\n'
    l_1_loop = missing
    for l_1_row, l_1_loop in LoopContext(((undefined(name='rows') if l_0_rows is missing else l_0_rows)[:t_3(environment, [10, environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'picks')])] if (undefined(name='partial') if l_0_partial is missing else l_0_partial) else (undefined(name='rows') if l_0_rows is missing else l_0_rows)), undefined):
        _loop_vars = {}
        pass
        yield '<tr'
        if ((undefined(name='follows') if l_0_follows is missing else l_0_follows) and (environment.getattr(l_1_loop, 'index') == environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'picks'))):
            pass
            yield ' aria-current="true"'
        yield '>'
        yield escape(t_1(l_1_row))
        yield '</tr>\n'
    l_1_loop = l_1_row = missing
    yield '</tbody>\n</table>\n</div>\n'
    if (undefined(name='partial') if l_0_partial is missing else l_0_partial):
        pass
        yield '<p class="note" data-when="partial">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Without JavaScript this shows only the first picks.'))
        yield '</p>\n'
    yield escape(context.call((undefined(name='marks') if l_0_marks is missing else l_0_marks), (undefined(name='v') if l_0_v is missing else l_0_v), (undefined(name='follows') if l_0_follows is missing else l_0_follows)))
    yield '\n</div>\n'

blocks = {}
debug_info = '1=34&2=49&3=55&4=59&7=62&8=64&9=70&10=76&12=83&13=87&18=95&19=98&21=100'

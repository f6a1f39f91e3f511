from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/side_by_side.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_v = resolve('v')
    l_0_peers = resolve('peers')
    l_0_rows = resolve('rows')
    l_0_unpublished = resolve('unpublished')
    l_0_absent = resolve('absent')
    l_0_body = l_0_link = l_0_marks = l_0_mine_count = missing
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_2 = environment.filters['map']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'map' found.")
    try:
        t_3 = environment.filters['own']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'own' found.")
    pass
    included_template = environment.get_template('components/macros.html', 'components/side_by_side.html')._get_default_module(context)
    l_0_body = getattr(included_template, 'body', missing)
    if l_0_body is missing:
        l_0_body = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/side_by_side.html') does not export the requested name 'body'", name='body')
    l_0_link = getattr(included_template, 'link', missing)
    if l_0_link is missing:
        l_0_link = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/side_by_side.html') does not export the requested name 'link'", name='link')
    l_0_marks = getattr(included_template, 'marks', missing)
    if l_0_marks is missing:
        l_0_marks = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/side_by_side.html') does not export the requested name 'marks'", name='marks')
    context.vars.update({'body': l_0_body, 'link': l_0_link, 'marks': l_0_marks})
    context.exported_vars.difference_update(('body', 'link', 'marks'))
    included_template = environment.get_template('components/words.html', 'components/side_by_side.html')._get_default_module(context)
    l_0_mine_count = getattr(included_template, 'mine_count', missing)
    if l_0_mine_count is missing:
        l_0_mine_count = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/side_by_side.html') does not export the requested name 'mine_count'", name='mine_count')
    context.vars['mine_count'] = l_0_mine_count
    context.exported_vars.discard('mine_count')
    yield '<div class="table"><div class="frame" tabindex="0">\n<table>\n<caption>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Paid multipliers with {mines} on {tiles} tiles', mines=context.call((undefined(name='mine_count') if l_0_mine_count is missing else l_0_mine_count), environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'mines')), tiles=environment.getattr((undefined(name='v') if l_0_v is missing else l_0_v), 'tiles')))
    yield '</caption>\n<thead><tr><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Picks'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Chance'))
    yield '</th>\n'
    for l_1_peer in (undefined(name='peers') if l_0_peers is missing else l_0_peers):
        _loop_vars = {}
        pass
        yield '<th scope="col">'
        yield escape(context.call((undefined(name='link') if l_0_link is missing else l_0_link), environment.getattr(l_1_peer, 'address'), t_3(context, environment.getattr(l_1_peer, 'name')), environment.getattr(l_1_peer, 'address'), _loop_vars=_loop_vars))
        yield '<small>'
        yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'at most {rtp} RTP', rtp=environment.getattr(l_1_peer, 'rtp'), _loop_vars=_loop_vars) if environment.getattr(l_1_peer, 'upper_bound') else context.call((undefined(name='_') if l_0__ is missing else l_0__), '{rtp} RTP', rtp=environment.getattr(l_1_peer, 'rtp'), _loop_vars=_loop_vars)))
        yield '</small></th>\n'
    l_1_peer = missing
    yield '</tr></thead>\n'
    yield escape(context.call((undefined(name='body') if l_0_body is missing else l_0_body), (undefined(name='rows') if l_0_rows is missing else l_0_rows)))
    yield '\n</table>\n</div>\n'
    yield escape(context.call((undefined(name='marks') if l_0_marks is missing else l_0_marks), (undefined(name='v') if l_0_v is missing else l_0_v)))
    yield '\n'
    if (undefined(name='unpublished') if l_0_unpublished is missing else l_0_unpublished):
        pass
        yield '<p class="key">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The same chances, but no published RTP: {games}.', games=t_1(context.eval_ctx, t_2(context, (undefined(name='unpublished') if l_0_unpublished is missing else l_0_unpublished), attribute='name'), ', ')))
        yield '</p>\n'
    if (undefined(name='absent') if l_0_absent is missing else l_0_absent):
        pass
        yield '<p class="key">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Not offered at {games}.', games=t_1(context.eval_ctx, t_2(context, (undefined(name='absent') if l_0_absent is missing else l_0_absent), attribute='name'), ', ')))
        yield '</p>\n'
    yield '</div>\n'

blocks = {}
debug_info = '1=36&2=48&5=55&6=57&7=61&8=65&11=71&14=73&15=75&16=78&18=80&19=83'

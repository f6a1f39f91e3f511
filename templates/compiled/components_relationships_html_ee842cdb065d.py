from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/relationships.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_site = resolve('site')
    l_0__ = resolve('_')
    l_0_strong = missing
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_2 = environment.filters['unique']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'unique' found.")
    pass
    included_template = environment.get_template('components/words.html', 'components/relationships.html')._get_default_module(context)
    l_0_strong = getattr(included_template, 'strong', missing)
    if l_0_strong is missing:
        l_0_strong = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/relationships.html') does not export the requested name 'strong'", name='strong')
    context.vars['strong'] = l_0_strong
    context.exported_vars.discard('strong')
    t_3 = 1
    for l_1_sponsor in environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'sponsor'):
        _loop_vars = {}
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This site is paid for by {sponsor}, {relationship}.', sponsor=context.call((undefined(name='strong') if l_0_strong is missing else l_0_strong), environment.getattr(l_1_sponsor, 'name'), _loop_vars=_loop_vars), relationship=environment.getattr(l_1_sponsor, 'relationship'), _loop_vars=_loop_vars))
        if environment.getattr(l_1_sponsor, 'message'):
            pass
            yield ' '
            yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Its message is marked “Ad”.', _loop_vars=_loop_vars))
        yield '</p>\n'
        t_3 = 0
    l_1_sponsor = missing
    if t_3:
        pass
        yield '<p>'
        yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This site has no sponsor.') if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'paid_links') else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This site has no sponsor and no paid links.')))
        yield '</p>\n'
    if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'paid_hosts'):
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Links to these sites and their subdomains are paid for, and each is marked “paid link”: {hosts}.', hosts=t_1(context.eval_ctx, t_2(environment, environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'paid_hosts')), ', ')))
        yield '</p>\n'

blocks = {}
debug_info = '1=26&2=33&3=37&5=48&7=50&8=53'

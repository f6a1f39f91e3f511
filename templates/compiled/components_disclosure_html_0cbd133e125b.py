from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/disclosure.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_site = resolve('site')
    l_0__ = resolve('_')
    l_0_anchor = missing
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    pass
    included_template = environment.get_template('components/words.html', 'components/disclosure.html')._get_default_module(context)
    l_0_anchor = getattr(included_template, 'anchor', missing)
    if l_0_anchor is missing:
        l_0_anchor = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/disclosure.html') does not export the requested name 'anchor'", name='anchor')
    context.vars['anchor'] = l_0_anchor
    context.exported_vars.discard('anchor')
    yield '<p data-disclosure>\n'
    t_2 = 1
    for l_1_sponsor in environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'sponsor'):
        l_1_page = resolve('page')
        _loop_vars = {}
        pass
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This site is paid for by {sponsor}, {relationship}.', sponsor=(context.call((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), environment.getattr(l_1_sponsor, 'url'), environment.getattr(l_1_sponsor, 'name'), _loop_vars=_loop_vars) if environment.getattr((undefined(name='page') if l_1_page is missing else l_1_page), 'ads') else environment.getattr(l_1_sponsor, 'name')), relationship=environment.getattr(l_1_sponsor, 'relationship'), _loop_vars=_loop_vars))
        yield '\n'
        t_2 = 0
    l_1_sponsor = l_1_page = missing
    if t_2:
        pass
        yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This site has no sponsor.') if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'paid_links') else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This site has no sponsor and no paid links.')))
        yield '\n'
    if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'paid_links'):
        pass
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Links to {hosts} are paid links.', hosts=t_1(context.eval_ctx, environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'paid_links'), ', ')))
        yield '\n'
    yield '</p>\n'

blocks = {}
debug_info = '2=20&4=28&5=32&7=38&9=40&10=42'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/downloads.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_operator = resolve('operator')
    l_0__ = resolve('_')
    l_0_anchor = l_0_name = l_0_description = missing
    try:
        t_1 = environment.filters['own']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'own' found.")
    pass
    included_template = environment.get_template('components/words.html', 'components/downloads.html')._get_default_module(context)
    l_0_anchor = getattr(included_template, 'anchor', missing)
    if l_0_anchor is missing:
        l_0_anchor = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/downloads.html') does not export the requested name 'anchor'", name='anchor')
    context.vars['anchor'] = l_0_anchor
    context.exported_vars.discard('anchor')
    l_0_name = t_1(context, environment.getattr((undefined(name='operator') if l_0_operator is missing else l_0_operator), 'name'))
    context.vars['name'] = l_0_name
    context.exported_vars.add('name')
    l_0_description = (context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The exact chance of every count of mines and picks in Mines at {game}.', game=(undefined(name='name') if l_0_name is missing else l_0_name)) if (context.call(environment.getattr((undefined(name='operator') if l_0_operator is missing else l_0_operator), 'value'), 'rtp') == 'unpublished') else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The exact chance, fair multiplier and paid multiplier of every count of mines and picks in Mines at {game}.', game=(undefined(name='name') if l_0_name is missing else l_0_name)))
    context.vars['description'] = l_0_description
    context.exported_vars.add('description')
    yield '<p data-dataset="'
    yield escape(environment.getattr((undefined(name='operator') if l_0_operator is missing else l_0_operator), 'id'))
    yield '" data-name="'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Mines odds: {game}', game=(undefined(name='name') if l_0_name is missing else l_0_name)))
    yield '" data-description="'
    yield escape((undefined(name='description') if l_0_description is missing else l_0_description))
    yield '">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Download the table for {game} as {csv} or {json}.', game=(undefined(name='name') if l_0_name is missing else l_0_name), csv=context.call((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), markup_join(('/data/', environment.getattr((undefined(name='operator') if l_0_operator is missing else l_0_operator), 'id'), '.csv', )), 'CSV'), json=context.call((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), markup_join(('/data/', environment.getattr((undefined(name='operator') if l_0_operator is missing else l_0_operator), 'id'), '.json', )), 'JSON')))
    yield '</p>\n'

blocks = {}
debug_info = '2=20&3=26&4=29&5=33'

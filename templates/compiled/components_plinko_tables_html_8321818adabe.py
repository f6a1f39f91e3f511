from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/plinko_tables.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_rows = resolve('rows')
    l_0_source = resolve('source')
    l_0_crash_source = resolve('crash_source')
    l_0_crash = resolve('crash')
    l_0_body = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/plinko_tables.html')._get_default_module(context)
    l_0_body = getattr(included_template, 'body', missing)
    if l_0_body is missing:
        l_0_body = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/plinko_tables.html') does not export the requested name 'body'", name='body')
    context.vars['body'] = l_0_body
    context.exported_vars.discard('body')
    yield '<div class="table"><div class="frame" tabindex="0">\n<table>\n<caption>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Plinko’s payout tables, and the return that each gives'))
    yield '</caption>\n<thead><tr><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Rows'))
    yield '</th><th scope="col" class="text">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Risk'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Return'))
    yield '</th><th scope="col" class="text">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Multipliers, from the centre outwards'))
    yield '</th></tr></thead>\n'
    yield escape(context.call((undefined(name='body') if l_0_body is missing else l_0_body), (undefined(name='rows') if l_0_rows is missing else l_0_rows)))
    yield '\n</table>\n</div>\n<p class="key">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Source: {source}.', source=(undefined(name='source') if l_0_source is missing else l_0_source)))
    yield '\n'
    yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Crash is taken at {rtp} RTP, as reported by {source}.', rtp=(undefined(name='crash') if l_0_crash is missing else l_0_crash), source=(undefined(name='crash_source') if l_0_crash_source is missing else l_0_crash_source)) if (undefined(name='crash_source') if l_0_crash_source is missing else l_0_crash_source) else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Crash is assumed to run at {rtp} RTP: we hold no source for that.', rtp=(undefined(name='crash') if l_0_crash is missing else l_0_crash))))
    yield '</p>\n</div>\n'

blocks = {}
debug_info = '1=17&4=24&5=26&6=34&9=36&10=38'

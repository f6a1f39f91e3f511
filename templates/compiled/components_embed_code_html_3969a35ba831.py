from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/embed_code.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_stand_in = resolve('stand_in')
    l_0_frame = l_0_listener = missing
    try:
        t_1 = environment.filters['forceescape']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'forceescape' found.")
    pass
    l_1_url = resolve('url')
    l_1_title = resolve('title')
    t_2 = []
    pass
    t_2.extend((
        '<iframe src="',
        escape((undefined(name='url') if l_1_url is missing else l_1_url)),
        '"\n  title="',
        escape((undefined(name='title') if l_1_title is missing else l_1_title)),
        '"\n  width="100%" height="900" style="border: 0"\n  loading="lazy" data-mines-odds></iframe>',
    ))
    l_0_frame = (Markup if context.eval_ctx.autoescape else identity)(concat(t_2))
    context.vars['frame'] = l_0_frame
    context.exported_vars.add('frame')
    l_1_url = l_1_title = missing
    t_3 = []
    pass
    t_3.append(
        '<script>\naddEventListener("message", ({ source, data }) => {\n  if (data?.type !== "mines-odds:height") return;\n  for (const frame of document.querySelectorAll("[data-mines-odds]")) {\n    if (frame.contentWindow === source) frame.height = data.height;\n  }\n});\n</script>',
    )
    l_0_listener = (Markup if context.eval_ctx.autoescape else identity)(concat(t_3))
    context.vars['listener'] = l_0_listener
    context.exported_vars.add('listener')
    yield '<div class="embed-code">\n<p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Paste this where the frame should stand:'))
    yield '</p>\n<pre dir="ltr" translate="no"><code>'
    yield escape(t_1((undefined(name='frame') if l_0_frame is missing else l_0_frame)))
    yield '</code></pre>\n'
    if (undefined(name='stand_in') if l_0_stand_in is missing else l_0_stand_in):
        pass
        yield '<p class="key">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Put this site’s address in place of {address}.', address=(undefined(name='stand_in') if l_0_stand_in is missing else l_0_stand_in)))
        yield '</p>\n'
    yield '<p>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'To have the frame grow and shrink with its content, paste this before it, once:'))
    yield '</p>\n<pre dir="ltr" translate="no"><code>'
    yield escape(t_1((undefined(name='listener') if l_0_listener is missing else l_0_listener)))
    yield '</code></pre>\n</div>\n'

blocks = {}
debug_info = '3=26&4=28&2=31&8=40&19=44&20=46&21=48&22=51&24=54&25=56'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/plot.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_text = l_0_path = l_0_plot = missing
    pass
    def macro(l_1_v, l_1_name, l_1_x, l_1_y, l_1_anchor):
        t_1 = []
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_x is missing:
            l_1_x = undefined("parameter 'x' was not provided", name='x')
        if l_1_y is missing:
            l_1_y = undefined("parameter 'y' was not provided", name='y')
        if l_1_anchor is missing:
            l_1_anchor = 'start'
        pass
        t_1.extend((
            '<text x="',
            escape(l_1_x),
            '" y="',
            escape(l_1_y),
            '" text-anchor="',
            escape(l_1_anchor),
            '"',
        ))
        if (l_1_name in l_1_v):
            pass
            t_1.extend((
                ' data-slot="',
                escape(l_1_name),
                '"',
            ))
        t_1.extend((
            '>',
            escape(context.call(environment.getattr(l_1_v, 'get'), l_1_name, l_1_name)),
            '</text>',
        ))
        return concat(t_1)
    context.exported_vars.add('text')
    context.vars['text'] = l_0_text = Macro(environment, macro, 'text', ('v', 'name', 'x', 'y', 'anchor'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_name, l_1_kind):
        t_2 = []
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_kind is missing:
            l_1_kind = undefined("parameter 'kind' was not provided", name='kind')
        pass
        t_2.extend((
            '<path class="',
            escape(l_1_kind),
            '" data-path="',
            escape(l_1_name),
            '" d="',
            escape((context.call(environment.getattr(l_1_v, 'get'), l_1_name) or 'M0 0')),
            '"/>',
        ))
        return concat(t_2)
    context.exported_vars.add('path')
    context.vars['path'] = l_0_path = Macro(environment, macro, 'path', ('v', 'name', 'kind'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_title, l_1_up, l_1_across, l_1_axis, l_1_side, l_1_caller):
        t_3 = []
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_title is missing:
            l_1_title = undefined("parameter 'title' was not provided", name='title')
        if l_1_up is missing:
            l_1_up = undefined("parameter 'up' was not provided", name='up')
        if l_1_across is missing:
            l_1_across = undefined("parameter 'across' was not provided", name='across')
        if l_1_axis is missing:
            l_1_axis = undefined("parameter 'axis' was not provided", name='axis')
        if l_1_side is missing:
            l_1_side = 'start'
        pass
        t_3.extend((
            '<svg class="plot" viewBox="0 0 320 204" role="img" aria-label="',
            escape(l_1_title),
            '">\n<path class="rules" d="M12 20H308M12 92H308"/><path class="axis" d="M12 164H308"/>\n',
            escape(context.call(l_1_caller)),
            '\n',
        ))
        l_2_loop = missing
        for l_2_label, l_2_loop in LoopContext(l_1_up, undefined):
            _loop_vars = {}
            pass
            t_3.append(
                escape(context.call((undefined(name='text') if l_0_text is missing else l_0_text), l_1_v, l_2_label, (12 if (l_1_side == 'start') else 308), (87 if environment.getattr(l_2_loop, 'first') else 15), l_1_side, _loop_vars=_loop_vars)),
            )
        l_2_loop = l_2_label = missing
        for (l_2_label, l_2_x) in l_1_across:
            _loop_vars = {}
            pass
            t_3.append(
                escape(context.call((undefined(name='text') if l_0_text is missing else l_0_text), l_1_v, l_2_label, l_2_x, 180, ('start' if (l_2_x == 12) else ('end' if (l_2_x == 308) else 'middle')), _loop_vars=_loop_vars)),
            )
        l_2_label = l_2_x = missing
        t_3.extend((
            escape(context.call((undefined(name='text') if l_0_text is missing else l_0_text), {}, l_1_axis, 160, 199, 'middle')),
            '\n</svg>\n',
        ))
        return concat(t_3)
    context.exported_vars.add('plot')
    context.vars['plot'] = l_0_plot = Macro(environment, macro, 'plot', ('v', 'title', 'up', 'across', 'axis', 'side'), False, False, True, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=12&3=27&6=50&7=61&11=72&12=89&14=91&15=95&16=102&17=110'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/board_links.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_when = l_0_linked_or_plain = l_0_board_link = l_0_link_pattern = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/board_links.html')._get_default_module(context)
    l_0_when = getattr(included_template, 'when', missing)
    if l_0_when is missing:
        l_0_when = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/board_links.html') does not export the requested name 'when'", name='when')
    context.vars['when'] = l_0_when
    context.exported_vars.discard('when')
    yield '\n'
    def macro(l_1_v, l_1_linked, l_1_plain):
        t_1 = []
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_linked is missing:
            l_1_linked = undefined("parameter 'linked' was not provided", name='linked')
        if l_1_plain is missing:
            l_1_plain = undefined("parameter 'plain' was not provided", name='plain')
        pass
        t_1.extend((
            '<span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'linked')),
            '>',
            escape(l_1_linked),
            '</span><span ',
            escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, '!linked')),
            '>',
            escape(l_1_plain),
            '</span>',
        ))
        return concat(t_1)
    context.exported_vars.add('linked_or_plain')
    context.vars['linked_or_plain'] = l_0_linked_or_plain = Macro(environment, macro, 'linked_or_plain', ('v', 'linked', 'plain'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_calculator, l_1_address, l_1_words):
        t_2 = []
        l_1_link = resolve('link')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_calculator is missing:
            l_1_calculator = undefined("parameter 'calculator' was not provided", name='calculator')
        if l_1_address is missing:
            l_1_address = undefined("parameter 'address' was not provided", name='address')
        if l_1_words is missing:
            l_1_words = undefined("parameter 'words' was not provided", name='words')
        pass
        if l_1_calculator:
            pass
            t_3 = []
            pass
            t_3.extend((
                '<a href="',
                escape((l_1_address or l_1_calculator)),
                '" data-board>',
                escape(l_1_words),
                '</a>',
            ))
            l_1_link = (Markup if context.eval_ctx.autoescape else identity)(concat(t_3))
            t_2.append(
                escape(context.call((undefined(name='linked_or_plain') if l_0_linked_or_plain is missing else l_0_linked_or_plain), l_1_v, (undefined(name='link') if l_1_link is missing else l_1_link), l_1_words)),
            )
        else:
            pass
            t_2.append(
                escape(l_1_words),
            )
        return concat(t_2)
    context.exported_vars.add('board_link')
    context.vars['board_link'] = l_0_board_link = Macro(environment, macro, 'board_link', ('v', 'calculator', 'address', 'words'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_calculator, l_1_words):
        t_4 = []
        if l_1_calculator is missing:
            l_1_calculator = undefined("parameter 'calculator' was not provided", name='calculator')
        if l_1_words is missing:
            l_1_words = undefined("parameter 'words' was not provided", name='words')
        pass
        if l_1_calculator:
            pass
            t_4.extend((
                '<template data-link><a href="',
                escape(l_1_calculator),
                '">',
                escape(l_1_words),
                '</a></template>',
            ))
        return concat(t_4)
    context.exported_vars.add('link_pattern')
    context.vars['link_pattern'] = l_0_link_pattern = Macro(environment, macro, 'link_pattern', ('calculator', 'words'), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=12&5=19&6=30&10=43&11=55&12=61&13=68&14=73&18=79&19=86'

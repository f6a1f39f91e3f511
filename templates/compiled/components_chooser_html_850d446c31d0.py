from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/chooser.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_slot = l_0_field = l_0_dialog = l_0_files = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/chooser.html')._get_default_module(context)
    l_0_slot = getattr(included_template, 'slot', missing)
    if l_0_slot is missing:
        l_0_slot = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/chooser.html') does not export the requested name 'slot'", name='slot')
    context.vars['slot'] = l_0_slot
    context.exported_vars.discard('slot')
    yield '\n'
    def macro(l_1_id, l_1_v):
        t_1 = []
        l_1__ = resolve('_')
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        pass
        t_1.extend((
            '<div class="field wide"><label id="',
            escape(l_1_id),
            '-operator-label" for="',
            escape(l_1_id),
            '-operator">',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Operator')),
            '</label>\n<button type="button" id="',
            escape(l_1_id),
            '-operator" class="chooser" aria-haspopup="dialog" aria-labelledby="',
            escape(l_1_id),
            '-operator-label ',
            escape(l_1_id),
            '-operator-name"><span id="',
            escape(l_1_id),
            '-operator-name">',
            escape(context.call((undefined(name='slot') if l_0_slot is missing else l_0_slot), l_1_v, 'operator')),
            '</span></button>\n<input type="hidden" name="operator"></div>\n',
        ))
        return concat(t_1)
    context.exported_vars.add('field')
    context.vars['field'] = l_0_field = Macro(environment, macro, 'field', ('id', 'v'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_id):
        t_2 = []
        l_1__ = resolve('_')
        if l_1_id is missing:
            l_1_id = undefined("parameter 'id' was not provided", name='id')
        pass
        t_2.extend((
            '<p class="message" data-unloaded role="alert" hidden>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'The list of operators could not be loaded. Check your connection and try again.')),
            '</p>\n<dialog class="operators" aria-label="',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Operator')),
            '">\n<div class="fields"><div class="field"><label for="',
            escape(l_1_id),
            '-find">',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Find an operator')),
            '</label>\n<input id="',
            escape(l_1_id),
            '-find" type="text" spellcheck="false" autocapitalize="off"></div>\n<button type="button" data-close>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Close')),
            '</button></div>\n<p data-unmatched role="alert" hidden>',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'No operator here has that name.')),
            '</p>\n<div class="found"><button type="button" value="">',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Another game')),
            '</button></div>\n</dialog>\n',
        ))
        return concat(t_2)
    context.exported_vars.add('dialog')
    context.vars['dialog'] = l_0_dialog = Macro(environment, macro, 'dialog', ('id',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_long_list):
        t_3 = []
        if l_1_long_list is missing:
            l_1_long_list = undefined("parameter 'long_list' was not provided", name='long_list')
        pass
        t_3.extend((
            '<link rel="stylesheet" href="',
            escape(environment.getattr(environment.getattr(l_1_long_list, 'styles'), 'address')),
            '">\n<script src="',
            escape(environment.getattr(environment.getattr(l_1_long_list, 'loader'), 'address')),
            '" data-list="',
            escape(environment.getitem(context.call(environment.getattr(environment.getattr(environment.getattr(l_1_long_list, 'games'), 'address'), 'rpartition'), '/'), 2)),
            '"></script>\n',
        ))
        return concat(t_3)
    context.exported_vars.add('files')
    context.vars['files'] = l_0_files = Macro(environment, macro, 'files', ('long_list',), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=12&4=19&5=29&6=35&10=50&11=58&12=60&13=62&14=66&15=68&16=70&17=72&22=79&23=86&24=88'

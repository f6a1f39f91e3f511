from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/macros.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_counted = l_0_slot = l_0_count = l_0_mines = l_0_picks = l_0_when = l_0_following = l_0_cell = l_0_body = l_0_marks = l_0_link = l_0_paid_label = missing
    try:
        t_1 = environment.filters['cells']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'cells' found.")
    try:
        t_2 = environment.tests['none']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No test named 'none' found.")
    pass
    included_template = environment.get_template('components/words.html', 'components/macros.html')._get_default_module(context)
    l_0_counted = getattr(included_template, 'counted', missing)
    if l_0_counted is missing:
        l_0_counted = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/macros.html') does not export the requested name 'counted'", name='counted')
    context.vars['counted'] = l_0_counted
    context.exported_vars.discard('counted')
    yield '\n'
    def macro(l_1_v, l_1_name, l_1_empty, l_1_kind):
        t_3 = []
        l_1_value = missing
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_empty is missing:
            l_1_empty = ''
        if l_1_kind is missing:
            l_1_kind = 'slot'
        pass
        l_1_value = context.call(environment.getattr(l_1_v, 'get'), l_1_name)
        t_3.extend((
            '<span data-',
            escape(l_1_kind),
            '="',
            escape(l_1_name),
            '"',
        ))
        if l_1_empty:
            pass
            t_3.extend((
                ' data-empty="',
                escape(l_1_empty),
                '"',
            ))
        t_3.extend((
            '>',
            escape((l_1_empty if t_2((undefined(name='value') if l_1_value is missing else l_1_value)) else (undefined(name='value') if l_1_value is missing else l_1_value))),
            '</span>',
        ))
        return concat(t_3)
    context.exported_vars.add('slot')
    context.vars['slot'] = l_0_slot = Macro(environment, macro, 'slot', ('v', 'name', 'empty', 'kind'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_name, l_1_one, l_1_many):
        t_4 = []
        l_1_plural = resolve('plural')
        l_1_singular = l_1_several = missing
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        if l_1_one is missing:
            l_1_one = undefined("parameter 'one' was not provided", name='one')
        if l_1_many is missing:
            l_1_many = undefined("parameter 'many' was not provided", name='many')
        pass
        (l_1_singular, l_1_several) = (markup_join(('{count} ', l_1_one, )), markup_join(('{count} ', l_1_many, )))
        t_4.append(
            escape(context.call((undefined(name='counted') if l_0_counted is missing else l_0_counted), l_1_v, l_1_name, context.call((undefined(name='plural') if l_1_plural is missing else l_1_plural), (undefined(name='singular') if l_1_singular is missing else l_1_singular), (undefined(name='several') if l_1_several is missing else l_1_several)))),
        )
        return concat(t_4)
    context.exported_vars.add('count')
    context.vars['count'] = l_0_count = Macro(environment, macro, 'count', ('v', 'name', 'one', 'many'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_name):
        t_5 = []
        l_1_plural = resolve('plural')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = 'mines'
        pass
        t_5.append(
            escape(context.call((undefined(name='counted') if l_0_counted is missing else l_0_counted), l_1_v, l_1_name, context.call((undefined(name='plural') if l_1_plural is missing else l_1_plural), '{count} mine', '{count} mines'))),
        )
        return concat(t_5)
    context.exported_vars.add('mines')
    context.vars['mines'] = l_0_mines = Macro(environment, macro, 'mines', ('v', 'name'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_name):
        t_6 = []
        l_1_plural = resolve('plural')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = 'picks'
        pass
        t_6.append(
            escape(context.call((undefined(name='counted') if l_0_counted is missing else l_0_counted), l_1_v, l_1_name, context.call((undefined(name='plural') if l_1_plural is missing else l_1_plural), '{count} pick', '{count} picks'))),
        )
        return concat(t_6)
    context.exported_vars.add('picks')
    context.vars['picks'] = l_0_picks = Macro(environment, macro, 'picks', ('v', 'name'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_name):
        t_7 = []
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_name is missing:
            l_1_name = undefined("parameter 'name' was not provided", name='name')
        pass
        t_7.extend((
            'data-when="',
            escape(l_1_name),
            '"',
            escape((' hidden' if ((not context.call(environment.getattr(l_1_v, 'get'), context.call(environment.getattr(l_1_name, 'lstrip'), '!'))) != context.call(environment.getattr(l_1_name, 'startswith'), '!')) else cond_expr_undefined("the inline if-expression on line 20 in 'components/macros.html' evaluated to false and no else section was defined."))),
        ))
        return concat(t_7)
    context.exported_vars.add('when')
    context.vars['when'] = l_0_when = Macro(environment, macro, 'when', ('v', 'name'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_preset):
        t_8 = []
        if l_1_preset is missing:
            l_1_preset = undefined("parameter 'preset' was not provided", name='preset')
        pass
        if l_1_preset:
            pass
            t_8.extend((
                ' data-follows="',
                escape(environment.getattr(l_1_preset, 'id')),
                '"',
            ))
        return concat(t_8)
    context.exported_vars.add('following')
    context.vars['following'] = l_0_following = Macro(environment, macro, 'following', ('preset',), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_text, l_1_classes, l_1_small, l_1_heading):
        t_9 = []
        if l_1_text is missing:
            l_1_text = undefined("parameter 'text' was not provided", name='text')
        if l_1_classes is missing:
            l_1_classes = undefined("parameter 'classes' was not provided", name='classes')
        if l_1_small is missing:
            l_1_small = undefined("parameter 'small' was not provided", name='small')
        if l_1_heading is missing:
            l_1_heading = undefined("parameter 'heading' was not provided", name='heading')
        pass
        if l_1_heading:
            pass
            t_9.extend((
                '<th scope="row">',
                escape(l_1_text),
                '</th>',
            ))
        else:
            pass
            t_9.append(
                '<td',
            )
            if l_1_classes:
                pass
                t_9.extend((
                    ' class="',
                    escape(l_1_classes),
                    '"',
                ))
            t_9.extend((
                '>',
                escape(l_1_text),
            ))
            if l_1_small:
                pass
                t_9.extend((
                    '<small>',
                    escape(l_1_small),
                    '</small>',
                ))
            t_9.append(
                '</td>',
            )
        return concat(t_9)
    context.exported_vars.add('cell')
    context.vars['cell'] = l_0_cell = Macro(environment, macro, 'cell', ('text', 'classes', 'small', 'heading'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_rows, l_1_name):
        t_10 = []
        if l_1_rows is missing:
            l_1_rows = undefined("parameter 'rows' was not provided", name='rows')
        if l_1_name is missing:
            l_1_name = ''
        pass
        t_10.append(
            '<tbody',
        )
        if l_1_name:
            pass
            t_10.extend((
                ' data-',
                escape(l_1_name),
            ))
        t_10.append(
            '>\n',
        )
        for l_2_row in l_1_rows:
            _loop_vars = {}
            pass
            t_10.extend((
                '<tr>',
                escape(t_1(l_2_row)),
                '</tr>\n',
            ))
        l_2_row = missing
        t_10.append(
            '</tbody>',
        )
        return concat(t_10)
    context.exported_vars.add('body')
    context.vars['body'] = l_0_body = Macro(environment, macro, 'body', ('rows', 'name'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_v, l_1_live):
        t_11 = []
        l_1__ = resolve('_')
        if l_1_v is missing:
            l_1_v = undefined("parameter 'v' was not provided", name='v')
        if l_1_live is missing:
            l_1_live = False
        pass
        if (l_1_live or ('has-edge' in l_1_v)):
            pass
            t_11.extend((
                '<p class="key" ',
                escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'has-edge')),
                '>° ',
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Falls exactly on a tie or a whole cent: a game’s panel may show a cent less.')),
                '</p>\n',
            ))
        if (l_1_live or ('has-capped' in l_1_v)):
            pass
            t_11.extend((
                '<p class="key" ',
                escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'has-capped')),
                '>‡ ',
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Capped by the operator. The last percentage in the cell is its real return.')),
                '</p>\n',
            ))
        if (l_1_live or ('has-overridden' in l_1_v)):
            pass
            t_11.extend((
                '<p class="key" ',
                escape(context.call((undefined(name='when') if l_0_when is missing else l_0_when), l_1_v, 'has-overridden')),
                '>† ',
                escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), 'Overridden by the game’s own table. The last percentage in the cell is its real return.')),
                '</p>\n',
            ))
        return concat(t_11)
    context.exported_vars.add('marks')
    context.vars['marks'] = l_0_marks = Macro(environment, macro, 'marks', ('v', 'live'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro(l_1_address, l_1_text, l_1_exists):
        t_12 = []
        if l_1_address is missing:
            l_1_address = undefined("parameter 'address' was not provided", name='address')
        if l_1_text is missing:
            l_1_text = undefined("parameter 'text' was not provided", name='text')
        if l_1_exists is missing:
            l_1_exists = undefined("parameter 'exists' was not provided", name='exists')
        pass
        if l_1_exists:
            pass
            t_12.extend((
                '<a href="',
                escape(l_1_address),
                '" data-carry>',
                escape(l_1_text),
                '</a>',
            ))
        else:
            pass
            t_12.append(
                escape(l_1_text),
            )
        return concat(t_12)
    context.exported_vars.add('link')
    context.vars['link'] = l_0_link = Macro(environment, macro, 'link', ('address', 'text', 'exists'), False, False, False, context.eval_ctx.autoescape)
    yield '\n'
    def macro():
        t_13 = []
        l_1__ = resolve('_')
        pass
        t_13.extend((
            '<span class="paid" data-paid-label> ',
            escape(context.call((undefined(name='_') if l_1__ is missing else l_1__), '(paid link)')),
            '</span>',
        ))
        return concat(t_13)
    context.exported_vars.add('paid_label')
    context.vars['paid_label'] = l_0_paid_label = Macro(environment, macro, 'paid_label', (), False, False, False, context.eval_ctx.autoescape)

blocks = {}
debug_info = '2=24&4=31&5=43&6=46&9=67&10=80&11=82&14=88&16=103&19=118&20=127&23=135&25=151&26=162&27=174&30=199&31=209&32=218&33=223&39=234&40=242&41=246&43=251&44=255&46=260&47=264&51=273&52=282&55=300'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/helplines.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_site = resolve('site')
    l_0_helplines = resolve('helplines')
    l_0_unsourced = resolve('unsourced')
    l_0__ = resolve('_')
    try:
        t_1 = environment.filters['dialled']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'dialled' found.")
    try:
        t_2 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    try:
        t_3 = environment.filters['length']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No filter named 'length' found.")
    try:
        t_4 = environment.filters['list']
    except KeyError:
        @internalcode
        def t_4(*unused):
            raise TemplateRuntimeError("No filter named 'list' found.")
    try:
        t_5 = environment.filters['map']
    except KeyError:
        @internalcode
        def t_5(*unused):
            raise TemplateRuntimeError("No filter named 'map' found.")
    try:
        t_6 = environment.filters['own']
    except KeyError:
        @internalcode
        def t_6(*unused):
            raise TemplateRuntimeError("No filter named 'own' found.")
    try:
        t_7 = environment.filters['rejectattr']
    except KeyError:
        @internalcode
        def t_7(*unused):
            raise TemplateRuntimeError("No filter named 'rejectattr' found.")
    try:
        t_8 = environment.filters['select']
    except KeyError:
        @internalcode
        def t_8(*unused):
            raise TemplateRuntimeError("No filter named 'select' found.")
    pass
    if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'markets'):
        pass
        yield '<ul class="helplines">\n'
        for l_1_market in environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'markets'):
            l_1_help = missing
            _loop_vars = {}
            pass
            l_1_help = environment.getattr(l_1_market, 'helpline')
            _loop_vars['help'] = l_1_help
            yield '<li><b>'
            yield escape(t_6(context, environment.getattr(l_1_market, 'name')))
            yield '</b>, '
            yield escape(environment.getattr(l_1_market, 'minimum_age'))
            yield '+'
            yield escape((markup_join((' ', t_6(context, environment.getattr(l_1_market, 'age_note')), )) if environment.getattr(l_1_market, 'age_note') else cond_expr_undefined("the inline if-expression on line 5 in 'components/helplines.html' evaluated to false and no else section was defined.")))
            yield '\n'
            if (undefined(name='help') if l_1_help is missing else l_1_help):
                pass
                yield '<br>'
                if environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'url'):
                    pass
                    yield '<a href="'
                    yield escape(environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'url'))
                    yield '">'
                    yield escape(environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'name'))
                    yield '</a>'
                else:
                    pass
                    yield escape(environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'name'))
                if (environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'phone') and t_1(context, environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'phone'))):
                    pass
                    yield '<br><a href="tel:'
                    yield escape(t_1(context, environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'phone')))
                    yield '" dir="ltr">'
                    yield escape(environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'phone'))
                    yield '</a>'
                elif environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'phone'):
                    pass
                    yield '<br>'
                    yield escape(environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'phone'))
                if environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'source'):
                    pass
                    yield '<br><small>'
                    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Source: {source}.', source=t_6(context, environment.getattr((undefined(name='help') if l_1_help is missing else l_1_help), 'source')), _loop_vars=_loop_vars))
                    yield '</small>'
            yield '</li>\n'
        l_1_market = l_1_help = missing
        yield '</ul>\n'
        l_0_helplines = t_4(context.eval_ctx, t_8(context, t_5(context, environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'markets'), attribute='helpline')))
        context.vars['helplines'] = l_0_helplines
        context.exported_vars.add('helplines')
        l_0_unsourced = t_4(context.eval_ctx, t_5(context, t_7(context, (undefined(name='helplines') if l_0_helplines is missing else l_0_helplines), 'source'), attribute='name'))
        context.vars['unsourced'] = l_0_unsourced
        context.exported_vars.add('unsourced')
        if ((undefined(name='unsourced') if l_0_unsourced is missing else l_0_unsourced) and (t_3((undefined(name='unsourced') if l_0_unsourced is missing else l_0_unsourced)) == t_3((undefined(name='helplines') if l_0_helplines is missing else l_0_helplines)))):
            pass
            yield '<p class="key">'
            yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'We hold no source for these helplines. If one does not answer, search for its name.'))
            yield '</p>\n'
        elif (undefined(name='unsourced') if l_0_unsourced is missing else l_0_unsourced):
            pass
            yield '<p class="key">'
            yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'We hold no source for {helplines}.', helplines=t_2(context.eval_ctx, (undefined(name='unsourced') if l_0_unsourced is missing else l_0_unsourced), ', ')))
            yield '</p>\n'

blocks = {}
debug_info = '1=63&3=66&4=70&5=73&6=79&7=82&8=92&9=103&14=111&15=114&16=117&17=120&18=122&19=125'

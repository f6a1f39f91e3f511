from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/reviews.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_files = resolve('files')
    l_0_old_sources = resolve('old_sources')
    l_0_anchor = l_0_change = l_0_statuses = missing
    try:
        t_1 = environment.filters['day']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'day' found.")
    try:
        t_2 = environment.filters['own']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'own' found.")
    try:
        t_3 = environment.tests['none']
    except KeyError:
        @internalcode
        def t_3(*unused):
            raise TemplateRuntimeError("No test named 'none' found.")
    pass
    included_template = environment.get_template('components/words.html', 'components/reviews.html')._get_default_module(context)
    l_0_anchor = getattr(included_template, 'anchor', missing)
    if l_0_anchor is missing:
        l_0_anchor = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/reviews.html') does not export the requested name 'anchor'", name='anchor')
    l_0_change = getattr(included_template, 'change', missing)
    if l_0_change is missing:
        l_0_change = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/reviews.html') does not export the requested name 'change'", name='change')
    context.vars.update({'anchor': l_0_anchor, 'change': l_0_change})
    context.exported_vars.difference_update(('anchor', 'change'))
    l_0_statuses = {'ok': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Up to date'), 'due-soon': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Due soon'), 'overdue': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Overdue'), 'changed': context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Changed')}
    context.vars['statuses'] = l_0_statuses
    context.exported_vars.add('statuses')
    yield '<div class="table reviews"><div class="frame" tabindex="0">\n<table>\n<caption>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Every page, by the date of its next review'))
    yield '</caption>\n<thead><tr><th scope="col" class="text">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Page'))
    yield '</th><th scope="col" class="text">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Status'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Last reviewed'))
    yield '</th><th scope="col">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Due'))
    yield '</th></tr></thead>\n<tbody>\n'
    def t_4(fiter):
        for l_1_file in fiter:
            if environment.getattr(l_1_file, 'pages'):
                yield l_1_file
    for l_1_file in t_4((undefined(name='files') if l_0_files is missing else l_0_files)):
        l_1_plural = resolve('plural')
        l_1_review = missing
        _loop_vars = {}
        pass
        l_1_review = environment.getattr(l_1_file, 'review')
        _loop_vars['review'] = l_1_review
        yield '<tr><th scope="row" class="text wraps"><a href="'
        yield escape(environment.getattr(l_1_file, 'address'))
        yield '">'
        yield escape(environment.getattr(l_1_file, 'title'))
        yield '</a>'
        if (environment.getattr(l_1_file, 'pages') > 1):
            pass
            yield '<small>'
            yield escape(context.call(context.call((undefined(name='plural') if l_1_plural is missing else l_1_plural), 'and {count} more like it', 'and {count} more like it', _loop_vars=_loop_vars), (environment.getattr(l_1_file, 'pages') - 1), _loop_vars=_loop_vars))
            yield '</small>'
        yield '</th>\n<td class="text">'
        if (t_3(environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'due')) and (environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'status') == 'ok')):
            pass
            yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Dated post', _loop_vars=_loop_vars))
        elif (environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'status') in ('ok', 'due-soon')):
            pass
            yield '<span data-until="'
            yield escape(environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'due'))
            yield '">'
            yield escape(environment.getitem((undefined(name='statuses') if l_0_statuses is missing else l_0_statuses), environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'status')))
            yield '</span><span data-due="'
            yield escape(environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'due'))
            yield '" hidden>'
            yield escape(environment.getattr((undefined(name='statuses') if l_0_statuses is missing else l_0_statuses), 'overdue'))
            yield '</span>'
        else:
            pass
            yield escape(environment.getitem((undefined(name='statuses') if l_0_statuses is missing else l_0_statuses), environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'status')))
        for l_2_each in environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'changes')[:5]:
            _loop_vars = {}
            pass
            yield '<small>'
            yield escape(context.call((undefined(name='change') if l_0_change is missing else l_0_change), l_2_each, _loop_vars=_loop_vars))
            yield '</small>'
        l_2_each = missing
        if (not environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'in_ledger')):
            pass
            yield '<small>'
            yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'by its date alone', _loop_vars=_loop_vars))
            yield '</small>'
        yield '</td>\n<td>'
        yield escape(t_1(context, environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'last_reviewed')))
        yield '</td><td>'
        yield escape((t_1(context, environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'due')) if environment.getattr((undefined(name='review') if l_1_review is missing else l_1_review), 'due') else '—'))
        yield '</td></tr>\n'
    l_1_file = l_1_review = l_1_plural = missing
    yield '</tbody>\n</table>\n</div></div>\n'
    if (undefined(name='old_sources') if l_0_old_sources is missing else l_0_old_sources):
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'These sources are older than the review interval of a page that uses them:'))
        yield '</p>\n<ul>\n'
        for l_1_source in (undefined(name='old_sources') if l_0_old_sources is missing else l_0_old_sources):
            _loop_vars = {}
            pass
            yield '<li>'
            yield escape(environment.getattr(l_1_source, 'operator'))
            yield ': '
            yield escape(t_2(context, environment.getattr(l_1_source, 'title')))
            yield ', '
            yield escape(t_1(context, environment.getattr(l_1_source, 'read_on')))
            yield '</li>\n'
        l_1_source = missing
        yield '</ul>\n'
    yield '<p>'
    yield escape(context.call((undefined(name='anchor') if l_0_anchor is missing else l_0_anchor), '/reviews.ics', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Add the due dates to a calendar.')))
    yield '</p>\n'

blocks = {}
debug_info = '1=33&2=42&5=46&6=48&8=56&9=65&10=68&12=78&13=81&14=94&15=95&16=108&21=114&22=117&24=119&25=123&29=132'

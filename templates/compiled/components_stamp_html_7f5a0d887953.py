from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/stamp.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_page = resolve('page')
    l_0__ = resolve('_')
    l_0_link = l_0_changes = l_0_dated = l_0_review = missing
    pass
    included_template = environment.get_template('components/macros.html', 'components/stamp.html')._get_default_module(context)
    l_0_link = getattr(included_template, 'link', missing)
    if l_0_link is missing:
        l_0_link = undefined(f"the template {included_template.__name__!r} (imported on line 2 in 'components/stamp.html') does not export the requested name 'link'", name='link')
    context.vars['link'] = l_0_link
    context.exported_vars.discard('link')
    included_template = environment.get_template('components/words.html', 'components/stamp.html')._get_default_module(context)
    l_0_changes = getattr(included_template, 'changes', missing)
    if l_0_changes is missing:
        l_0_changes = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/stamp.html') does not export the requested name 'changes'", name='changes')
    l_0_dated = getattr(included_template, 'dated', missing)
    if l_0_dated is missing:
        l_0_dated = undefined(f"the template {included_template.__name__!r} (imported on line 3 in 'components/stamp.html') does not export the requested name 'dated'", name='dated')
    context.vars.update({'changes': l_0_changes, 'dated': l_0_dated})
    context.exported_vars.difference_update(('changes', 'dated'))
    l_0_review = environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'review')
    context.vars['review'] = l_0_review
    context.exported_vars.add('review')
    yield '<p data-stamp>\n'
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'author'):
        pass
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'By {author}.', author=context.call((undefined(name='link') if l_0_link is missing else l_0_link), environment.getattr(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'author'), 'address'), environment.getattr(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'author'), 'name'), environment.getattr(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'author'), 'address'))))
        yield ' '
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'published'):
        pass
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Published {date}.', date=context.call((undefined(name='dated') if l_0_dated is missing else l_0_dated), environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'published'))))
        yield ' '
    if environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'due'):
        pass
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Last reviewed {date}; next due {due}.', date=context.call((undefined(name='dated') if l_0_dated is missing else l_0_dated), environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'last_reviewed')), due=context.call((undefined(name='dated') if l_0_dated is missing else l_0_dated), environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'due'))))
        yield '\n'
    else:
        pass
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Its figures are those of {date}.', date=context.call((undefined(name='dated') if l_0_dated is missing else l_0_dated), environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'last_reviewed'))))
        yield '\n'
    yield '</p>\n'
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'held_back'):
        pass
        yield '<p class="notice" data-notice="draft"><b>'
        yield escape((context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Draft.') if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'draft') else context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Not published yet.')))
        yield '</b> '
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Readers do not see this page.'))
        yield '</p>\n'
    if environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'since'):
        pass
        yield '<p class="notice" data-notice="moved"><b>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A rule has moved since this was written.'))
        yield '</b>\n'
        yield escape(context.call((undefined(name='changes') if l_0_changes is missing else l_0_changes), environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'since')))
        yield '\n'
        t_1 = 1
        for (l_1_name, l_1_address) in environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'today')[:3]:
            _loop_vars = {}
            pass
            yield escape(context.call((undefined(name='link') if l_0_link is missing else l_0_link), l_1_address, context.call((undefined(name='_') if l_0__ is missing else l_0__), 'See today’s figures for {game}.', game=l_1_name, _loop_vars=_loop_vars), True, _loop_vars=_loop_vars))
            yield '\n'
            t_1 = 0
        l_1_name = l_1_address = missing
        if t_1:
            l_1_has_page = resolve('has_page')
            pass
            yield escape((context.call((undefined(name='link') if l_0_link is missing else l_0_link), '/', context.call((undefined(name='_') if l_0__ is missing else l_0__), 'See today’s figures.'), True) if context.call((undefined(name='has_page') if l_1_has_page is missing else l_1_has_page), '/') else cond_expr_undefined("the inline if-expression on line 23 in 'components/stamp.html' evaluated to false and no else section was defined.")))
            yield '\n'
            l_1_has_page = missing
        yield '</p>\n'
    if (environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'status') == 'changed'):
        pass
        yield '<p class="notice" data-notice="changed"><b>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Changed since its review.'))
        yield '</b>\n'
        yield escape(context.call((undefined(name='changes') if l_0_changes is missing else l_0_changes), environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'changes')))
        yield ' '
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The figures follow today’s rules, but the text has not been read against them.'))
        yield '</p>\n'
    elif environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'due'):
        pass
        yield '<p class="notice" data-notice="overdue" data-due="'
        yield escape(environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'due'))
        yield '"'
        yield escape((' hidden' if (environment.getattr((undefined(name='review') if l_0_review is missing else l_0_review), 'status') != 'overdue') else cond_expr_undefined("the inline if-expression on line 31 in 'components/stamp.html' evaluated to false and no else section was defined.")))
        yield '><b>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This page is overdue for review.'))
        yield '</b> '
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'An operator may have changed its rules since.'))
        yield '</p>\n'

blocks = {}
debug_info = '2=14&3=20&4=29&6=33&7=37&8=41&9=43&11=47&14=50&15=53&17=57&18=60&19=62&20=65&21=68&23=75&27=79&28=82&29=84&30=88&31=91'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/head.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_policy = resolve('policy')
    l_0_page = resolve('page')
    l_0_site = resolve('site')
    l_0_image = resolve('image')
    l_0_feed = resolve('feed')
    l_0_icon = resolve('icon')
    l_0_styles = resolve('styles')
    try:
        t_1 = environment.filters['tojson']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'tojson' found.")
    try:
        t_2 = environment.filters['urlencode']
    except KeyError:
        @internalcode
        def t_2(*unused):
            raise TemplateRuntimeError("No filter named 'urlencode' found.")
    pass
    yield '<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="'
    yield escape((undefined(name='policy') if l_0_policy is missing else l_0_policy))
    yield '">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>'
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'title'))
    if (environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'title') != environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title')):
        pass
        yield ' · '
        yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title'))
    yield '</title>\n<meta name="description" content="'
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'description'))
    yield '">\n'
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'author'):
        pass
        yield '<meta name="author" content="'
        yield escape(environment.getattr(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'author'), 'name'))
        yield '">\n'
    if (not environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'indexed')):
        pass
        yield '<meta name="robots" content="noindex">\n'
    yield '<meta property="og:type" content="'
    yield escape(('article' if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'published') else 'website'))
    yield '">\n<meta property="og:site_name" content="'
    yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title'))
    yield '">\n<meta property="og:title" content="'
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'title'))
    yield '">\n<meta property="og:description" content="'
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'description'))
    yield '">\n'
    if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'url'):
        pass
        yield '<link rel="canonical" href="'
        yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'url'))
        yield '">\n<meta property="og:url" content="'
        yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'url'))
        yield '">\n<meta property="og:image" content="'
        yield escape((undefined(name='image') if l_0_image is missing else l_0_image))
        yield '">\n<meta name="twitter:card" content="summary_large_image">\n'
    def t_3(fiter):
        for l_1_version in fiter:
            if environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'versions')[1:]:
                yield l_1_version
    for l_1_version in t_3(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'versions')):
        _loop_vars = {}
        pass
        yield '<link rel="alternate" hreflang="'
        yield escape(environment.getattr(l_1_version, 'tag'))
        yield '" href="'
        yield escape((environment.getattr(l_1_version, 'url') or environment.getattr(l_1_version, 'address')))
        yield '">\n'
    l_1_version = missing
    if (undefined(name='feed') if l_0_feed is missing else l_0_feed):
        pass
        yield '<link rel="alternate" type="application/atom+xml" title="'
        yield escape(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'title'))
        yield '" href="'
        yield escape((undefined(name='feed') if l_0_feed is missing else l_0_feed))
        yield '">\n'
    yield '<link rel="icon" href="'
    yield escape((undefined(name='icon') if l_0_icon is missing else l_0_icon))
    yield '" type="image/svg+xml">\n<link rel="stylesheet" href="'
    yield escape((undefined(name='styles') if l_0_styles is missing else l_0_styles))
    yield '">\n'
    if environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'stylesheet'):
        pass
        yield '<link rel="stylesheet" href="/'
        yield escape(t_2(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'stylesheet')))
        yield '">\n'
    yield '<script src="'
    yield escape(environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'script'))
    yield '" defer></script>\n'
    for l_1_address in environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'added_scripts'):
        _loop_vars = {}
        pass
        yield '<script src="'
        yield escape(l_1_address)
        yield '" defer></script>\n'
    l_1_address = missing
    yield '<script type="application/ld+json">'
    yield escape(t_1(context.eval_ctx, environment.getattr((undefined(name='page') if l_0_page is missing else l_0_page), 'structured')))
    yield '</script>\n'

blocks = {}
debug_info = '2=31&4=33&5=39&6=41&7=44&9=46&12=50&13=52&14=54&15=56&16=58&17=61&18=63&19=65&22=67&23=75&25=80&26=83&28=88&29=90&30=92&31=95&33=98&34=100&35=104&37=108'

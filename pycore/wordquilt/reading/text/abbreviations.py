"""Words that tell whether a full stop ends a sentence, in the commoner European languages."""

from wordquilt.reading.text.characters import word_set

TITLES = word_set(
    """Mr Mrs Ms Mx Messrs Dr Drs Prof Rev Revd Hon Pres Gov Sen Rep Gen Col Maj Capt Lt Lieut Sgt Cpl Pvt
    Adm Cmdr Brig Supt Insp Atty Amb Asst Fr Mt Ft MR MRS DR MM Mme Mmes Mlle Mlles Mgr Ste Hr Hrn Frl
    Sra Srta Dra Lic Ing Dña Sig Dott Avv Dhr Mevr Cn Ap Sp vs cf viz e.g i.e E.g I.e z.B bzw vgl ggf sog
    inkl ул им св тов проф डॉ श्री"""
)
"""Always followed by more of the sentence."""

BEFORE_NUMBERS = word_set(
    """no nos nr n° nº p pp pg vol vols fig figs ch chap art sec sect para ed eq op tel ext ca est ref act
    jan feb mar apr jun jul aug sep sept oct nov dec mon tue wed thu fri sat sun abs bd pág núm стр рис"""
)
"""Abbreviations when a number follows, though many are also ordinary words. In small letters."""

OTHERS = word_set(
    """etc co corp inc ltd bros dept univ assn jr sr st esq ave blvd rd approx al ibid misc govt vol vols
    fig figs chap jan feb apr aug sep sept oct nov dec calif fla ala ariz colo conn mich minn okla tenn
    oz lb lbs ft yd sq hr hrs min usw evtl mio mrd tsd jh zzgl bspw ca cie av env ud uds ecc
    др пр гг руб коп тыс млн млрд см"""
)
"""May or may not end a sentence. In small letters."""

OPENERS = word_set(
    """A After All Also Although An And Are As At Because Before Both But By Can Did Do Does Each Even Every
    For From Had Has Have He Her Here His How However I If In Is It Its Let Many Meanwhile Most My No Not
    Now On One Our She Since So Some Such That The Their Then There These They This Those Though Thus To
    Today Was We Were What When Where Which While Who Why With Yes Yet You Your
    Anyway Everyone Everything Finally First Maybe Next Nobody Nothing Perhaps Please Something Well
    Aber Als Dann Das Der Die Doch Ein Eine Er Es Ich Sie Und Wir Ce Cela Elle Elles Et Il Ils Je Les Mais
    Nous Un Une Vous Ella Pero Los Las Una Non Но Он Она Они Мы Это Я"""
)
"""Words that have a capital only at the start of a sentence, so that one before them is over."""

BEFORE_ORDINALS = word_set("am im vom zum zur beim der die das dem den des seinem ihrem seinen ihren bis")
"""After these German words, "12." means "twelfth". In small letters."""

AFTER_ORDINALS = word_set(
    """Jahrhundert Jahrhunderts Jh Jahrtausend Januar Februar März Mai Juni Juli Oktober Dezember Geburtstag
    Jahrestag Lebensjahr Auflage Klasse Stock Etage Platz Mal Spieltag Weltkrieg"""
)
"""And so it does before these."""

BINDERS = word_set(
    """a an the my your his our their of to at on in for from with by about via into onto over under than as
    like and or but nor if that is are was were be has have had will would can could said says
    see visit check try use read ask tell told call email mail contact follow meet met love thank
    von vom zu zum zur auf bei mit für unter an und oder ist hat der die das ein eine
    de du des à au sur avec pour par chez et ou est le la les un une en con para por y o es el su di da e
    в на с у к от для по и или"""
)
"""Words that need the word beside them, so that a sentence cannot stop at one. In small letters."""

TAKE_OBJECTS = BINDERS | word_set(
    """recommend recommends suggest enjoy adore prefer hate want need miss watch join buy get saw found bought
    got tried loved liked hated enjoyed missed watched followed visited joined used asked called thanked
    seeing meeting watching visiting joining using introducing featuring loves likes"""
)
"""Those, and the verbs that a name or a link completes."""

TAKE_SUBJECTS = word_set(
    """is was has had will would can could and & said says wrote made gave did does 's ’s loves likes hates
    wants knows thinks recommends suggests enjoys prefers writes asks tells explains shares talks gives"""
)
"""After a mention, these show that it was the subject, and not someone who is addressed."""

CALENDAR = word_set(
    """January February March April May June July August September October November December Jan Feb Mar Apr
    Jun Jul Aug Sep Sept Oct Nov Dec Januar Februar März Mai Juni Juli Oktober Dezember
    Monday Tuesday Wednesday Thursday Friday Saturday Sunday"""
)
"""A label with one of these may be a diary's date."""

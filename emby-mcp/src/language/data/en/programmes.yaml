# The words for kinds of TV programme, as people say them and as guides list them. Articles are left out.
# `anything` is live TV itself.
anything: TV, telly, television, live TV, live television
news: news, headlines, news bulletin, evening news
sport: sport, sports
football: football, soccer, footy, footie, football match, football game
film: film, films, movie, movies
kids: kids, children, children's, kids TV, cartoons

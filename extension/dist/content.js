// Generated from extension/src by `npm run build`. Do not edit.
"use strict";
(() => {
  // extension/src/content/find/sites/aliexpress.js
  var aliexpress_default = {
    name: "AliExpress",
    hosts: ["*.aliexpress.com", "*.aliexpress.us"],
    layouts: [
      {
        // The classes end in hashes.
        card: "[class*=list--itemBox--]",
        body: "[class*=list--itemReview--]",
        fullStar: ".comet-icon-starreviewfilled"
      }
    ]
  };

  // extension/src/content/find/sites/amazon.js
  var ASIN = /\/(?:dp|gp\/product|gp\/aw\/d|product-reviews|customer-reviews)\/([A-Z0-9]{10})\b/;
  var amazon_default = {
    name: "Amazon",
    hosts: [
      "www.amazon.ae",
      "www.amazon.ca",
      "www.amazon.cn",
      "www.amazon.co.jp",
      "www.amazon.co.uk",
      "www.amazon.co.za",
      "www.amazon.com",
      "www.amazon.com.au",
      "www.amazon.com.be",
      "www.amazon.com.br",
      "www.amazon.com.mx",
      "www.amazon.com.tr",
      "www.amazon.de",
      "www.amazon.eg",
      "www.amazon.es",
      "www.amazon.fr",
      "www.amazon.ie",
      "www.amazon.in",
      "www.amazon.it",
      "www.amazon.nl",
      "www.amazon.pl",
      "www.amazon.sa",
      "www.amazon.se",
      "www.amazon.sg"
    ],
    noReviewsAt: /^\/(s|b|cart|gp\/cart|checkout)(\/|$)/,
    // The section, and a review's hooks and links. A redesign would have to drop them all.
    reviewSigns: `#customerReviews, #reviewsMedley, #localTopReviewsList, #cm_cr-review_list, [data-hook*=review i], .review,
    .a-profile, a[href*='/gp/profile/'], a[href*='/customer-reviews/']`,
    layouts: [
      {
        // Product pages since 2026 have camelCase hooks, other pages hyphenated ones, and those of 2016 only classes.
        card: "[data-hook=review], [data-hook=mobley-review-content], #cm_cr-review_list .review",
        title: "[data-hook=reviewTitle], [data-hook=review-title], .review-title",
        body: "[data-hook=reviewRichContentContainer], [data-hook=review-body], .review-text",
        rating: "[data-hook$=review-star-rating], .review-rating",
        omit: ".a-icon-star, .a-expander-header, .cr-translated-review-content, .video-block, .a-truncate-cut"
      }
    ],
    productTitle: "#productTitle, [data-hook=product-link], .product-title",
    breadcrumbs: "#wayfinding-breadcrumbs_feature_div a",
    productId: ASIN,
    critical: { from: ASIN, to: "/product-reviews/$1?filterByStar=critical" },
    criticalNeedsSignIn: true,
    showMore: "[data-hook=show-more-button]"
  };

  // extension/src/content/find/sites/bazaarvoice.js
  var bazaarvoice_default = {
    name: "Bazaarvoice",
    layouts: [
      {
        // The current widget, which is drawn in a shadow root.
        card: "section[id^=bv-review-]",
        title: "h3",
        body: "[id^=bv-review-text-]",
        rating: "[role=img][aria-label]"
      },
      {
        // Questions have the same classes, apart from the first.
        card: ".bv-content-review",
        title: ".bv-content-title",
        body: ".bv-content-summary-body-text",
        rating: ".bv-content-rating",
        omit: ".bv-secondary-content-list"
      }
    ]
  };

  // extension/src/content/find/sites/best-buy.js
  var best_buy_default = {
    name: "Best Buy",
    hosts: ["www.bestbuy.com", "www.bestbuy.ca"],
    noReviewsAt: /^\/site\/searchpage/,
    layouts: [
      {
        // Pages under /product/.
        card: ":is(#review-list, #stand-alone-review-list) > li:has(p[id^=ugc-line-clamp])",
        title: "h3, h4",
        body: "p[id^=ugc-line-clamp]",
        rating: ":scope"
      },
      {
        card: "li.review-item:not(:has(p[id^=ugc-line-clamp]))",
        title: ".review-title",
        body: ".ugc-review-body p",
        rating: ".review-rating"
      }
    ],
    productId: /^\/(?:product|site|site\/reviews)\/(?!reviews\/)[^/]+\/(\w+)/,
    critical: [
      { from: /^\/product\/[^/]+\/[^/]+(?:\/sku\/\d+)?/, to: "$0/reviews?rating=1%2C2" },
      { from: /^\/site\/(?:reviews\/)?([^/]+)\/(\d+)/, to: "/site/reviews/$1/$2?rating=1%2C2" }
    ]
  };

  // extension/src/content/find/sites/bigcommerce.js
  var bigcommerce_default = {
    name: "BigCommerce",
    layouts: [
      {
        card: "li.productReview",
        title: ".productReview-title",
        body: ".productReview-body",
        rating: ".productReview-rating"
      }
    ]
  };

  // extension/src/content/find/sites/ebay.js
  var ebay_default = {
    name: "eBay",
    hosts: [
      "www.ebay.at",
      "www.ebay.ca",
      "www.ebay.ch",
      "www.ebay.co.uk",
      "www.ebay.com",
      "www.ebay.com.au",
      "www.ebay.de",
      "www.ebay.es",
      "www.ebay.fr",
      "www.ebay.ie",
      "www.ebay.it",
      "www.ebay.nl",
      "www.ebay.pl"
    ],
    noReviewsAt: /^\/(sch|b)\//,
    layouts: [
      {
        // Product reviews.
        card: ".ebay-review-section, .x-review-section, .review--section",
        title: ".review-item-title, .x-review-section__title, .review--title",
        body: ".review-item-content, .x-review-section__content > span:last-of-type, .review--content",
        rating: ".ebay-star-rating, .star-rating"
      },
      {
        // Feedback on the seller, which has no stars.
        card: "li.fdbk-container",
        body: ".fdbk-container__details__comment"
      }
    ]
  };

  // extension/src/content/find/sites/etsy.js
  var etsy_default = {
    name: "Etsy",
    hosts: ["www.etsy.com"],
    noReviewsAt: /^\/search(\/|$)/,
    layouts: [
      {
        // The sheet that "View all reviews" opens over the page's own few.
        card: "[data-deep-dive-reviews-container] [data-review-region]",
        body: "div.wt-text-body",
        rating: "[role=img][aria-label^='Rating:']",
        omit: "[id^=shop-response]"
      },
      {
        card: ".review-card:not([data-deep-dive-reviews-container] *)",
        body: "p[id^=review-preview-toggle]",
        rating: ":scope",
        omit: "[id^=shop-response]",
        featured: true
      }
    ]
  };

  // extension/src/content/find/sites/flipkart.js
  var flipkart_default = {
    name: "Flipkart",
    hosts: ["www.flipkart.com"],
    noReviewsAt: /^\/search$/,
    layouts: [
      {
        // Classes are hashes that change monthly, so this goes by the "Certified Buyer" line. The pages of 2026 have no
        // hook at all, and are left to the general finder.
        card: ".col:has(> .row > .row > p[id^=review-]):has(> .row:first-of-type > p)",
        title: ":scope > .row:first-of-type > p",
        body: ":scope > .row:nth-of-type(2) > div > div > div",
        rating: ":scope > .row:first-of-type > div"
      }
    ],
    productId: /\/(?:p|product-reviews)\/(itm\w+)/,
    critical: {
      from: /^(\/[^/]+)\/(?:p|product-reviews)\/(itm\w+)/,
      to: "$1/product-reviews/$2?sortOrder=NEGATIVE_FIRST"
    }
  };

  // extension/src/content/find/sites/goodreads.js
  var goodreads_default = {
    name: "Goodreads",
    hosts: ["www.goodreads.com"],
    layouts: [
      {
        card: "article.ReviewCard",
        body: ".ReviewText__content .Formatted",
        rating: ".RatingStars"
      }
    ],
    productTitle: "h1[data-testid=bookTitle]"
  };

  // extension/src/content/find/sites/ikea.js
  var ikea_default = {
    name: "IKEA",
    hosts: ["www.ikea.com"],
    layouts: [
      {
        card: ".ugc-rr-pip-fe-review",
        title: ".ugc-rr-pip-fe-review__title",
        body: ".ugc-rr-pip-fe-review__text",
        rating: ":scope"
      },
      {
        card: ".pipf-highlight-reviews__review-item",
        title: ".pipf-highlight-reviews__title",
        body: ".pipf-highlight-reviews__text",
        rating: ".pipf-rating",
        featured: true
      }
    ]
  };

  // extension/src/content/find/sites/imdb.js
  var imdb_default = {
    name: "IMDb",
    hosts: ["www.imdb.com", "m.imdb.com"],
    layouts: [
      {
        card: "article.user-review-item",
        title: "h3",
        body: ".ipc-html-content-inner-div",
        rating: ".ipc-rating-star",
        scale: 10,
        cutOff: ".review-spoiler-button"
      }
    ]
  };

  // extension/src/content/find/sites/judge-me.js
  var judge_me_default = {
    name: "Judge.me",
    layouts: [
      {
        // The widget since 2026.
        card: ".jm-review-item",
        title: ".jm-review-content__title",
        body: ".jm-review-content__body",
        rating: ".jm-star-rating"
      },
      {
        card: ".jdgm-rev",
        title: ".jdgm-rev__title",
        body: ".jdgm-rev__body",
        rating: ".jdgm-rev__rating",
        omit: ".jdgm-rev__reply"
      },
      {
        card: ".jdgm-carousel-item",
        title: ".jdgm-carousel-item__review-title",
        body: ".jdgm-carousel-item__review-body",
        fullStar: ".jdgm-star.jdgm--on",
        featured: true
      }
    ]
  };

  // extension/src/content/find/sites/loox.js
  var loox_default = {
    name: "Loox",
    hosts: ["loox.io"],
    layouts: [
      {
        // The widget is a frame from its own host.
        card: ".grid-item-wrap",
        body: ".main-text",
        rating: ".stars"
      }
    ]
  };

  // extension/src/content/find/sites/magento.js
  var magento_default = {
    name: "Magento",
    layouts: [
      {
        card: ".review-items > .review-item",
        title: ".review-title",
        body: ".review-content",
        rating: ".rating-result"
      }
    ]
  };

  // extension/src/content/find/sites/newegg.js
  var newegg_default = {
    name: "Newegg",
    hosts: ["www.newegg.com", "www.newegg.ca"],
    noReviewsAt: /^\/p\/pl$/,
    layouts: [
      {
        card: ".comments > .comments-cell",
        title: ".comments-title-content",
        body: ".comments-content",
        rating: ".comments-title .rating"
      }
    ]
  };

  // extension/src/content/find/sites/okendo.js
  var okendo_default = {
    name: "Okendo",
    layouts: [
      {
        card: ".oke-w-reviews-list-item",
        title: ".oke-reviewContent-title",
        body: ".oke-reviewContent-body",
        rating: ".oke-stars"
      },
      {
        // The classic widget.
        card: ".okeReviews-review",
        title: ".okeReviews-review-main-heading",
        body: ".okeReviews-review-main-content-body",
        rating: ".okeReviews-starRating"
      }
    ]
  };

  // extension/src/content/find/sites/powerreviews.js
  var powerreviews_default = {
    name: "PowerReviews",
    layouts: [
      {
        card: ".pr-review",
        title: ".pr-rd-review-headline",
        body: ".pr-rd-description-text",
        rating: ".pr-snippet-rating-decimal"
      },
      {
        // The widget before 2018.
        card: ".pr-review-wrap",
        title: ".pr-review-rating-headline",
        body: ".pr-comments",
        rating: ".pr-rating"
      }
    ]
  };

  // extension/src/content/find/sites/prestashop.js
  var prestashop_default = {
    name: "PrestaShop",
    layouts: [
      {
        card: ".product-comment-list-item",
        title: ".comment-content > h4, .comment-content > p:first-of-type:has(~ p)",
        body: ".comment-content > p:nth-of-type(2), .comment-content > p:only-of-type",
        rating: ".grade-stars"
      }
    ]
  };

  // extension/src/content/find/sites/reviews-io.js
  var reviews_io_default = {
    name: "Reviews.io",
    layouts: [
      {
        // Names are headings too, so the title is the one beside the body.
        card: ".ElementsWidget__list .R-ContentList__item:has(.R-RatingStars__stars)",
        title: ".R-TextHeading:has(~ .R-TextBody)",
        body: ".item__review .R-TextBody, .R-TextHeading ~ .R-TextBody",
        rating: ".R-RatingStars"
      }
    ]
  };

  // extension/src/content/find/sites/sephora.js
  var sephora_default = {
    name: "Sephora",
    hosts: ["www.sephora.com"],
    layouts: [
      {
        // The body has no hook: it is the `div` after the title. Without titles, the general finder takes over.
        card: "#ratings-reviews-container [data-comp~=Review]",
        title: "h3",
        body: "h3 ~ div:nth-of-type(1)",
        rating: "[data-comp^=StarRating]"
      }
    ]
  };

  // extension/src/content/find/sites/snapdeal.js
  var snapdeal_default = {
    name: "Snapdeal",
    hosts: ["www.snapdeal.com", "m.snapdeal.com"],
    layouts: [
      {
        card: ".commentreview .commentlist",
        title: ".head",
        body: ".user-review p",
        fullStar: ".sd-icon-star.active"
      }
    ]
  };

  // extension/src/content/find/sites/stamped.js
  var stamped_default = {
    name: "Stamped",
    layouts: [
      {
        card: ".stamped-reviews > .stamped-review",
        title: ".stamped-review-header-title",
        body: ".stamped-review-content-body",
        rating: ".stamped-starratings",
        omit: ".stamped-review-reply"
      }
    ]
  };

  // extension/src/content/find/sites/steam.js
  var steam_default = {
    name: "Steam",
    hosts: ["steamcommunity.com", "store.steampowered.com"],
    layouts: [
      {
        // The community's pages.
        card: ".apphub_Card:has(.apphub_UserReviewCardContent)",
        body: ".apphub_CardTextContent",
        omit: ".date_posted, .early_access_review, .received_compensation, .refunded"
      },
      {
        // The store's pages.
        card: ".review_box",
        body: ".content"
      }
    ],
    productTitle: ".apphub_AppName",
    productId: /^\/app\/(\d+)/,
    critical: { from: /^\/app\/\d+(?=\/(positive)?reviews)/, to: "$0/negativereviews/" }
  };

  // extension/src/content/find/sites/target.js
  var target_default = {
    name: "Target",
    hosts: ["www.target.com"],
    noReviewsAt: /^\/s$/,
    layouts: [
      {
        // The card has no hook of its own: it is the smallest element around the stars and the text.
        card: "div:has([data-test=review-card--ratings]):has([data-test=review-card--text]):not(:has(> * [data-test=review-card--text]):has(> * [data-test=review-card--ratings]))",
        title: "[data-test=review-card--title]",
        body: "[data-test=review-card--text]",
        rating: "[data-test=review-card--ratings]"
      }
    ]
  };

  // extension/src/content/find/sites/trustpilot.js
  var trustpilot_default = {
    name: "Trustpilot",
    hosts: ["*.trustpilot.com"],
    layouts: [
      {
        card: "article[data-service-review-card-paper]",
        title: "[data-service-review-title-typography]",
        body: "[data-service-review-text-typography]",
        rating: "[data-service-review-rating] img"
      }
    ],
    critical: { from: /^\/review\/[^/]+/, to: "$0?stars=1&stars=2" }
  };

  // extension/src/content/find/sites/walmart.js
  var walmart_default = {
    name: "Walmart",
    hosts: ["www.walmart.com", "www.walmart.ca"],
    noReviewsAt: /^\/(search|browse)(\/|$)/,
    layouts: [
      {
        card: ".overflow-visible:has([data-testid=enhanced-review-content]):not(:has(.overflow-visible [data-testid=enhanced-review-content]))",
        title: "h3",
        body: "[data-testid=enhanced-review-content] p",
        rating: ":scope"
      }
    ],
    productId: /\/(?:ip(?:\/[^/]+)?|reviews\/product)\/(\w+)\/?$/
  };

  // extension/src/content/find/sites/woocommerce.js
  var woocommerce_default = {
    name: "WooCommerce",
    layouts: [
      {
        // A reply is a comment in a list inside the review's item.
        card: "#reviews .commentlist > .review",
        body: ".description",
        rating: ".star-rating",
        omit: ".children"
      }
    ]
  };

  // extension/src/content/find/sites/yelp.js
  var yelp_default = {
    name: "Yelp",
    hosts: ["*.yelp.com", "*.yelp.ca", "*.yelp.co.uk"],
    layouts: [
      {
        card: "li:has(p[class^=comment__])",
        body: "p[class^=comment__]",
        rating: "[role=img][aria-label*=' ']:has(> div svg)"
      }
    ]
  };

  // extension/src/content/find/sites/yotpo.js
  var yotpo_default = {
    name: "Yotpo",
    layouts: [
      {
        // The current widget and the classic one, which starts its list with an empty template and uses the same classes
        // for questions and replies.
        card: ".yotpo-review:not(.yotpo-hidden, .yotpo-question)",
        title: ".yotpo-review-title, .content-title",
        body: ".yotpo-review-content .yotpo-read-more-text, .content-review",
        rating: ".yotpo-review-star-rating, .yotpo-review-stars",
        omit: ".yotpo-comments-box, .yotpo-comment-box"
      }
    ]
  };

  // virtual:sites
  var SITES = [
    aliexpress_default,
    amazon_default,
    bazaarvoice_default,
    best_buy_default,
    bigcommerce_default,
    ebay_default,
    etsy_default,
    flipkart_default,
    goodreads_default,
    ikea_default,
    imdb_default,
    judge_me_default,
    loox_default,
    magento_default,
    newegg_default,
    okendo_default,
    powerreviews_default,
    prestashop_default,
    reviews_io_default,
    sephora_default,
    snapdeal_default,
    stamped_default,
    steam_default,
    target_default,
    trustpilot_default,
    walmart_default,
    woocommerce_default,
    yelp_default,
    yotpo_default
  ];

  // extension/src/shared/off-sites.js
  var isWithin = (host, site) => `.${host}`.endsWith(`.${site}`);
  var withoutPrefix = (host) => host.replace(/^(\*|www\d?|m)\.(?=.+\.)/, "");
  function siteOf(host) {
    const shops = SITES.flatMap(({ hosts = [] }) => hosts.map(withoutPrefix));
    return shops.find((shop) => isWithin(host, shop)) ?? withoutPrefix(host);
  }
  var covering = (offSites, host) => offSites.filter((entry2) => isWithin(host, siteOf(entry2)));
  var isOff = (offSites, host) => covering(offSites, host).length > 0;

  // extension/src/shared/blocked-ports.json
  var blocked_ports_default = [1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6e3, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080];

  // extension/src/shared/settings.js
  var defaults = { port: 17431, sort: "helpfulness", fold: false, offSites: [] };
  var isBlocked = (port) => blocked_ports_default.includes(port);
  function usablePort(stored) {
    if (typeof stored !== "number" || !Number.isInteger(stored) || stored < 1 || stored > 65535) return defaults.port;
    const chromiumAllows = [4190, 6679].includes(stored) && chrome.runtime.getURL("").startsWith("chrome-extension:");
    return isBlocked(stored) && !chromiumAllows ? defaults.port : stored;
  }
  async function read() {
    const { port, sort, fold, offSites } = await chrome.storage.local.get(defaults);
    return {
      port: usablePort(port),
      sort: ["helpfulness", "information", "shop"].includes(sort) ? sort : defaults.sort,
      fold: typeof fold === "boolean" ? fold : defaults.fold,
      offSites: Array.isArray(offSites) ? offSites.filter((site) => typeof site === "string") : defaults.offSites
    };
  }
  function write(changes) {
    return chrome.storage.local.set(changes);
  }
  function watch(listener) {
    chrome.storage.local.onChanged.addListener(async () => listener(await read()));
  }

  // extension/src/content/review-identity.js
  function contentOf({ title, text }) {
    return `${title ?? ""}
${text}`;
  }
  function openingOf({ title, text }) {
    return contentOf({ title, text: text.slice(0, 48) });
  }
  function sameDetection(a, b) {
    if (!a || !b) return a === b;
    const [these, those] = [a, b].map(({ lists }) => lists.flatMap(({ reviews }) => reviews));
    const fields = (
      /** @type {const} */
      ["element", "title", "text", "rating", "preview"]
    );
    return a.product.title === b.product.title && these.length === those.length && these.every((review, i) => fields.every((field) => review[field] === those[i][field]));
  }

  // extension/src/content/tree.js
  function parentOf(node) {
    return node.parentElement ?? /** @type {ShadowRoot | null} */
    node.parentNode?.host ?? null;
  }
  function childrenOf(element) {
    const nodes = [];
    for (let node = element.shadowRoot?.firstChild; node; node = node.nextSibling) nodes.push(node);
    for (let node = element.firstChild; node; node = node.nextSibling) if (!isOurs(node)) nodes.push(node);
    return nodes;
  }
  function ancestorsOf(node) {
    const ancestors = [];
    for (let up = parentOf(node); up; up = parentOf(up)) ancestors.push(up);
    return ancestors.reverse();
  }
  function contains(outer, inner) {
    let node = inner;
    while (node && node !== outer) node = parentOf(node);
    return node !== null;
  }
  function scopesOf(element) {
    return element.shadowRoot ? [element.shadowRoot, element] : [element];
  }
  function selectAll(scopes, selector) {
    return scopes.flatMap((scope) => (
      /** @type {HTMLElement[]} */
      [...scope.querySelectorAll(selector)]
    ));
  }
  function textOf(node) {
    const shadowText = (
      /** @type {Element} */
      node.shadowRoot?.textContent ?? ""
    );
    return `${shadowText}${node.textContent}`.replace(/\s+/g, " ").trim();
  }
  function nameOf(element) {
    const first = element.getAttribute("class")?.match(/\S+/)?.[0];
    return first ? `${element.localName}.${first.replace(/\d{3,}|[-_]\d+$/g, "")}` : element.localName;
  }
  var hasLayout = (element) => element.ownerDocument.defaultView !== null;
  function isShown(node) {
    const HIDDEN = "[hidden], [style*='display:none'], [style*='display: none'], dialog:not([open]), noscript";
    const element = node instanceof ShadowRoot ? node.host : node;
    if (!hasLayout(element)) return element.closest(HIDDEN) === null;
    if (element.checkVisibility()) return true;
    const parent = parentOf(element);
    return parent !== null && getComputedStyle(element).display === "contents" && isShown(parent);
  }
  function isOurs(node) {
    return node.nodeName.startsWith("REVIEWRANK-");
  }
  function findRoots(root = document) {
    const roots2 = [root];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const { shadowRoot } = (
        /** @type {Element} */
        node
      );
      if (shadowRoot && !isOurs(node)) roots2.push(...findRoots(shadowRoot));
    }
    return roots2;
  }

  // extension/src/content/arrange/carousels.js
  var TRACK = `.slick-track, .owl-stage, .swiper-wrapper, .splide__list, .glide__slides, .flickity-slider, .tns-slider,
  .keen-slider, .embla__container, .carousel-inner`;
  var CLONE = /(^|[\s_-])(cloned?|duplicate)(\s|$)/i;
  var isWiderThanItsWindow = (track) => track.scrollWidth > 1.2 * (parentOf(track)?.clientWidth ?? Infinity);
  function isCarousel({ container }) {
    if (!(container instanceof HTMLElement)) return false;
    const track = container.closest(TRACK);
    const isTrack = track === container || track !== null && container.childElementCount <= 4;
    return isTrack || container.style.transform.includes("translate") && isWiderThanItsWindow(container) || [...container.children].some((child) => CLONE.test(child.getAttribute("class") ?? ""));
  }
  function withoutClones(list) {
    if (!isCarousel(list)) return list;
    const { container, reviews } = list;
    const isMarked = ({ element }) => CLONE.test(element.className);
    const openings = new Set(reviews.filter((review) => !isMarked(review)).map(openingOf));
    const originals = reviews.filter((review) => !(isMarked(review) && openings.has(openingOf(review))));
    const slides = [...container.children].filter((child) => child instanceof HTMLElement);
    const alike = Map.groupBy(slides, textOf);
    const kept = [...Map.groupBy(originals, ({ element }) => textOf(element))].map(([text, [review]]) => ({
      ...review,
      clones: alike.get(text)?.filter((slide) => slide !== review.element)
    }));
    return { container, reviews: kept };
  }

  // extension/src/content/adopted-sheets.js
  function adoptedSheets(root) {
    return (root.wrappedJSObject ?? root).adoptedStyleSheets;
  }

  // extension/src/content/page-styles.js
  var STRONG = ":not(#a#b)";
  var NOT_HIDDEN = ':not([hidden], [style*="display: none"], [style*="display:none"])';
  var LAST = 1e6;
  var important = (declarations) => `{ ${declarations.replaceAll(";", " !important;")} }`;
  var forBar = (declarations) => `{ ${declarations.replace(/[\w-]+:/g, "--reviewrank-$&")} }`;
  function layoutRules(self, layout) {
    if (layout === "contents") return `${self}${NOT_HIDDEN} ${important("display: contents;")}`;
    const flow = layout === "rows" ? "row wrap" : "column nowrap";
    const flex = important(`display: flex; flex-flow: ${flow}; gap: 0; place-content: flex-start; align-items: normal;`);
    const places = `:where(${self}) > * { order: ${LAST}; }
    ${self}::before { order: -${LAST}; } ${self}::after { order: ${LAST + 1}; }`;
    if (layout === "own") return places;
    return `${places}
    ${self}:not(details)${NOT_HIDDEN} ${flex}
    ${self}::details-content ${flex}
    ${self} > * ${important("flex: none;")}
    ${layout === "rows" ? `:where(${self}) > *, ${self}::before, ${self}::after { width: 100%; }` : ""}`;
  }
  var RULES = {
    /** Folded or filtered away. */
    hidden: (self) => `${self}${STRONG} ${important("display: none;")}`,
    /** A flex row whose children stand below a badge. */
    lowered: (self) => `${self} > :not(reviewrank-badge) ${important("margin-top: 34px;")}`,
    /** A box of fixed height that makes room for a badge. */
    grown: (self, height) => `${self} ${important(`min-height: ${height}px;`)}`,
    /** A box that has a badge over its corner. */
    positioned: (self) => `:where(${self}) { position: relative; }`,
    layout: layoutRules,
    /** Makes the keyboard and screen readers follow the order on screen. */
    flow: (self, flow) => `${self}, ${self}::details-content { reading-flow: ${flow}; }`,
    order: (self, order, isBar) => `${self}${STRONG} ${(isBar ? forBar : important)(`order: ${order};`)}`,
    spacing: (self, declarations, isBar) => `${self}${STRONG} ${(isBar ? forBar : important)(declarations)}`,
    /** A box whose transitions would animate the changes that we are making to it. */
    still: (self) => `${self}${STRONG} ${important("transition: none;")}`
  };
  var HIGHLIGHT = "::highlight(reviewrank) { background-color: #ffe27a; color: #1b1b1b; }";
  var MARKS = (
    /** @type {Mark[]} */
    Object.keys(RULES)
  );
  var sheets = /* @__PURE__ */ new Map();
  var roots = /* @__PURE__ */ new Set();
  var marked = /* @__PURE__ */ new Map();
  function useSheet(name, text, elements) {
    const entry2 = sheets.get(name) ?? { sheet: new CSSStyleSheet(), text: "" };
    sheets.set(name, entry2);
    if (entry2.text !== text) entry2.sheet.replaceSync(text);
    entry2.text = text;
    for (const root of new Set([...elements].map((element) => element.getRootNode()))) {
      if (!(root instanceof Document || root instanceof ShadowRoot)) continue;
      if (!adoptedSheets(root).includes(entry2.sheet)) adoptedSheets(root).push(entry2.sheet);
      roots.add(root);
    }
  }
  var allowHighlights = (elements) => useSheet("highlight", HIGHLIGHT, elements);
  function set(mark, elements) {
    const attribute = `data-reviewrank-${mark}`;
    const wanted = elements instanceof Map ? elements : new Map(elements.map((element) => [element, ""]));
    for (const element of marked.get(mark)?.keys() ?? []) if (!wanted.has(element)) element.removeAttribute(attribute);
    marked.set(mark, new Map(wanted));
    if (wanted.size === 0) return;
    const rulesFor = (value, isBar) => RULES[mark](`${isBar ? "reviewrank-bar" : ""}[${attribute}="${CSS.escape(value)}"]`, value, isBar);
    const rules = [...new Set(wanted.values())].sort().map((value) => rulesFor(value, false));
    for (const [element, value] of wanted) if (element.localName === "reviewrank-bar") rules.push(rulesFor(value, true));
    useSheet(mark, rules.join("\n"), wanted.keys());
    for (const [element, value] of wanted) {
      if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
    }
  }
  var get = (mark) => marked.get(mark) ?? /* @__PURE__ */ new Map();
  function without(marks, read7) {
    const active = marks.filter((mark) => get(mark).size > 0).flatMap((mark) => sheets.get(mark)?.sheet ?? []).filter(({ disabled }) => !disabled);
    for (const sheet2 of active) sheet2.disabled = true;
    try {
      return read7();
    } finally {
      for (const sheet2 of active) sheet2.disabled = false;
    }
  }
  function clear() {
    for (const mark of MARKS) set(mark, []);
    for (const adopted of [...roots].map(adoptedSheets)) {
      for (const { sheet: sheet2 } of sheets.values()) if (adopted.includes(sheet2)) adopted.splice(adopted.indexOf(sheet2), 1);
    }
    roots.clear();
  }

  // extension/src/content/watch/clicks.js
  var RECENT_MS = 4e3;
  var path = [];
  var clickedAt = 0;
  function record(event) {
    path = event.composedPath();
    clickedAt = performance.now();
  }
  var watch2 = (signal) => addEventListener("click", record, { capture: true, signal });
  var recent = () => performance.now() - clickedAt < RECENT_MS ? path.filter((target) => target instanceof Node) : [];

  // extension/src/content/arrange/boxes.js
  function layoutParentOf(element) {
    const parent = element.assignedSlot ?? parentOf(element);
    return parent && getComputedStyle(parent).display === "contents" ? layoutParentOf(parent) : parent;
  }
  function renderedChildren(element) {
    if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
    const children = [...(element.shadowRoot ?? element).childNodes];
    return element.localName === "details" ? children.filter(({ nodeName }) => nodeName !== "SUMMARY") : children;
  }
  function itemsIn(parent, rows) {
    return renderedChildren(parent).flatMap((node) => {
      if (node instanceof Text) return /\S/.test(node.data) ? [node] : [];
      if (!(node instanceof Element)) return [];
      const { display, position } = getComputedStyle(node);
      if (display === "none" || position === "absolute" || position === "fixed") return [];
      return display === "contents" || rows.has(node) ? itemsIn(node, rows) : [node];
    });
  }
  function rulerFor(parent) {
    const style = getComputedStyle(parent);
    const frame = parent.getBoundingClientRect();
    const width = parent instanceof HTMLElement ? parent.offsetWidth : frame.width;
    const scale = Math.abs(frame.width - width) > 1 ? frame.width / width : 1;
    const inset = (side) => pixels(style, `border-${side}-width`) + pixels(style, `padding-${side}`);
    const scrollbar = width - parent.clientWidth - pixels(style, "border-left-width") - pixels(style, "border-right-width");
    const content = {
      width: frame.width / scale - inset("left") - inset("right") - (parent.clientWidth && scrollbar > 2 ? scrollbar : 0),
      height: frame.height / scale - inset("top") - inset("bottom")
    };
    const origin = { top: inset("top") - parent.scrollTop, start: inset("inline-start") - Math.abs(parent.scrollLeft) };
    const isRightToLeft = style.direction === "rtl";
    function measure(box) {
      const { x, y, width: width2, height } = box.getBoundingClientRect();
      const { transform, translate } = getComputedStyle(box);
      const [right = 0, lower = 0] = translate.split(" ").map((length) => Number(length.replace("px", "")) || 0);
      const { a, d, e, f } = transform === "none" ? { a: 1, d: 1, e: 0, f: 0 } : new DOMMatrix(transform);
      const [halfWidth, halfHeight] = [width2 / (a || 1) / scale / 2, height / (d || 1) / scale / 2];
      const fromLeft = (x + width2 / 2 - frame.x) / scale - e - right;
      const across = (isRightToLeft ? frame.width / scale - fromLeft : fromLeft) - origin.start;
      const down = (y + height / 2 - frame.y) / scale - f - lower - origin.top;
      return { top: down - halfHeight, bottom: down + halfHeight, start: across - halfWidth, end: across + halfWidth };
    }
    return { ...content, measure };
  }
  var pixels = (style, property2) => Number.parseFloat(style.getPropertyValue(property2)) || 0;
  function escapedMargins(parent, margins, room) {
    const style = getComputedStyle(parent);
    return (
      /** @type {const} */
      ["top", "bottom"].filter((side) => room[side] < 0.5 && margins[side] > pixels(style, `margin-${side}`)).map((side) => `margin-${side}: ${margins[side]}px;`).join(" ")
    );
  }
  var isBeside = (a, b) => b.top < a.bottom - 1 && a.top < b.bottom - 1 && b.start > (a.start + a.end) / 2;
  function hasContent(element) {
    const hasText = element instanceof HTMLElement ? /\S/.test(element.innerText) : textOf(element) !== "";
    return hasText || selectAll([element], "a, button, input, textarea, select, img, video").some(isShown);
  }

  // extension/src/content/arrange/blocks.js
  var known = /* @__PURE__ */ new WeakSet();
  var opened = /* @__PURE__ */ new WeakSet();
  function blocksOf(boxes, reviews) {
    const owners = /* @__PURE__ */ new Map();
    for (const { element, companions = [] } of reviews)
      for (const part of [element, ...companions]) owners.set(part, element);
    const ownerOf = (box) => box ? owners.get(box) ?? ownerOf(box.parentElement) : void 0;
    const blocks = /* @__PURE__ */ new Map();
    boxes.forEach((box, index) => {
      const owner = ownerOf(box);
      if (owner) blocks.set(owner, [...blocks.get(owner) ?? [], index]);
    });
    const taken = new Set([...blocks.values()].flat());
    const isFree = (index) => index in boxes && !taken.has(index) && !isOurs(boxes[index]) && hasContent(boxes[index]);
    function take(block, index) {
      block.splice(index < block[0] ? 0 : block.length, 0, index);
      taken.add(index);
    }
    const all = [...blocks.values()];
    for (const beside of [
      (block) => block[block.length - 1] + 1,
      (block) => block[0] - 1
    ]) {
      const isRepeated = () => all.every((block) => isFree(beside(block))) && new Set(all.map((block) => nameOf(boxes[beside(block)]))).size === 1;
      while (all.length > 1 && isRepeated()) for (const block of all) take(block, beside(block));
    }
    const clicked = new Set(recent());
    for (const [element, block] of blocks) {
      const wasClicked = block.some((index) => clicked.has(boxes[index]) && known.has(boxes[index]));
      for (let next = block[block.length - 1] + 1; isFree(next); next++) {
        const box = boxes[next];
        if (wasClicked && !known.has(box) && nameOf(box) !== nameOf(element)) opened.add(box);
        if (!opened.has(box)) break;
        take(block, next);
      }
    }
    for (const box of boxes) known.add(box);
    return blocks;
  }

  // extension/src/content/arrange/column-spacing.js
  var LARGEST_MARGIN = 48;
  var px = (length) => `${Math.round(length * 10) / 10}px`;
  function measureAll(parent, boxes) {
    const { measure, width, height } = rulerFor(parent);
    const rects = boxes.map((box) => {
      const child = [...(box.shadowRoot ?? box).children].find((element) => element.getClientRects().length > 0);
      const lead = child ? child.getBoundingClientRect().top - box.getBoundingClientRect().top : 0;
      return { ...measure(box), lead };
    });
    return { rects, width, height };
  }
  function columnSpacing(parent, boxes, tryOut) {
    const block = measureAll(parent, boxes);
    const last = boxes.length - 1;
    const marginTop = pixels(getComputedStyle(boxes[0]), "margin-top");
    const marginBottom = pixels(getComputedStyle(boxes[last]), "margin-bottom");
    tryOut(boxes.map(() => "margin-block: 0;"));
    let flex = measureAll(parent, boxes);
    const widths = block.rects.map(({ start, end }, i) => {
      if (Math.abs(start - flex.rects[i].start) < 1 && Math.abs(end - flex.rects[i].end) < 1) return "";
      const size = `box-sizing: border-box; width: ${px(end - start + 0.05)}; max-width: none;`;
      return `${size} margin-inline: ${px(start)} 0; align-self: start;`;
    });
    if (widths.some(Boolean)) {
      tryOut(widths.map((width) => `margin-block: 0; ${width}`));
      flex = measureAll(parent, boxes);
    }
    const inner = block.rects.map((before, i) => {
      const after = flex.rects[i];
      const growth = after.bottom - after.top - (before.bottom - before.top);
      const top2 = Math.max(0, Math.min(growth, after.lead - before.lead));
      const floats = growth - top2 > LARGEST_MARGIN ? growth - top2 : 0;
      return { top: top2, bottom: growth - top2 - floats, floats };
    });
    const gaps = block.rects.map(({ top: top2 }, i) => {
      const bareText = flex.rects[i].top - (flex.rects[i - 1]?.bottom ?? 0);
      const gap = top2 - (block.rects[i - 1]?.bottom ?? 0) - bareText;
      return inner[i - 1]?.floats ? Math.max(0, gap - inner[i - 1].floats) : gap;
    });
    const margins = { top: Math.max(marginTop, inner[0].top), bottom: Math.max(marginBottom, inner[last].bottom) };
    const below = Math.max(0, Math.min(margins.bottom, block.height - block.rects[last].bottom));
    if (gaps.some((gap) => gap < -LARGEST_MARGIN)) return void 0;
    return {
      parent: escapedMargins(parent, margins, { top: block.rects[0].top, bottom: below }),
      box({ index, opens, closes }) {
        const [top2, bottom] = [gaps[opens] - inner[index].top, (closes === last ? below : 0) - inner[index].bottom];
        return `margin-block: ${px(top2)} ${px(bottom)}; ${widths[index]}`;
      },
      across: ({ index }) => block.rects[index]
    };
  }

  // extension/src/content/arrange/edges.js
  function readEdges(box, withMargins) {
    const style = getComputedStyle(box);
    const read7 = (sides) => sides.flatMap(
      (side) => ["border", "padding", ...withMargins ? ["margin"] : []].map(
        (name) => `${name}-${side}: ${style.getPropertyValue(`${name}-${side}`)};`
      )
    );
    return {
      opening: read7(["top", "left"]),
      closing: read7(["bottom", "right"]),
      name: box.getAttribute("class"),
      background: style.backgroundColor
    };
  }
  function edgesFor(edges, { index, opens, closes }) {
    const own = edges[index];
    function differences(side, place) {
      const wanted = edges[place];
      if (own.name !== wanted.name && own.background !== wanted.background) return [];
      return wanted[side].filter((declaration, i) => declaration !== own[side][i]);
    }
    return [...differences("opening", opens), ...differences("closing", closes)].join(" ");
  }

  // extension/src/content/arrange/row-spacing.js
  function rowSpacing(parent, boxes) {
    const { measure, width, height } = rulerFor(parent);
    const rects = boxes.map(measure);
    const lines = [];
    const solid = [...rects.keys()].filter((i) => rects[i].bottom - rects[i].top >= 1);
    solid.forEach((index, i) => {
      if (i > 0 && isBeside(rects[solid[i - 1]], rects[index])) lines[lines.length - 1].push(index);
      else lines.push([index]);
    });
    if (lines.length === 0) return void 0;
    const percent = (length) => `${Math.floor(length / width * 1e5) / 1e3}%`;
    function marginOf(box, side) {
      const row = box.parentElement;
      const own = pixels(getComputedStyle(box), `margin-${side}`);
      return row && row !== parent && parent.contains(row) ? Math.max(own, marginOf(row, side)) : own;
    }
    const margins = { top: marginOf(boxes[solid[0]], "top"), bottom: marginOf(boxes[solid[solid.length - 1]], "bottom") };
    const spare = height - Math.max(...solid.map((i) => rects[i].bottom));
    const room = { top: rects[solid[0]].top, bottom: spare < -1 ? margins.bottom : Math.min(margins.bottom, spare) };
    const isInLine = (i) => rects[i].bottom - rects[i].top < 1 && lines.some((line) => line[0] < i && i < line[line.length - 1]);
    const places = boxes.map(
      (_, i) => `flex: none; width: ${isInLine(i) ? "0" : "100%"}; margin-block: 0; margin-inline: 0;`
    );
    let above = 0;
    for (const line of lines) {
      const bottom = Math.max(...line.map((i) => rects[i].bottom));
      const isLevel = line.every((i) => Math.abs(rects[i].bottom - bottom) < 1);
      const top2 = Math.min(...line.map((i) => rects[i].top));
      if (above > 0 && top2 < above - 2) return void 0;
      const below = line === lines.at(-1) ? Math.max(0, room.bottom) : 0;
      for (const [column, i] of line.entries()) {
        const { start, end } = rects[i];
        const before = start - (rects[line[column - 1]]?.end ?? 0);
        const after = i === line.at(-1) ? width - end - 0.25 : 0;
        const rowHeight = (
          /** @type {HTMLElement} */
          boxes[i].style?.height
        );
        places[i] = `box-sizing: border-box; flex: none; width: ${percent(end - start)}; min-width: 0; max-width: none;
        margin-inline: ${percent(before)} ${percent(after)}; margin-block: ${Math.round(top2 - above)}px ${below}px;
        align-self: ${isLevel ? "stretch" : "start"}; ${rowHeight ? `height: ${rowHeight};` : ""}`.replace(/\s+/g, " ");
      }
      above = bottom;
    }
    return {
      parent: escapedMargins(parent, margins, room),
      box: ({ opens }) => places[opens],
      across: ({ opens }) => rects[opens]
    };
  }

  // extension/src/content/arrange/arrange.js
  var MARKS2 = ["layout", "flow", "order", "spacing"];
  var SCROLLBAR = 20;
  var overridden = /* @__PURE__ */ new Map();
  function update(mark, entries) {
    const values = new Map([...get(mark), ...entries]);
    set(mark, new Map([...values].filter(([, value]) => value.trim() !== "")));
  }
  function planMoves(boxes, lists) {
    const places = boxes.map((_, index) => [{ index, opens: index, closes: index }]);
    for (const list of lists) {
      const reviews = list.reviews.filter(({ shown: shown2 }) => shown2);
      const blocks = blocksOf(boxes, reviews);
      const wanted = reviews.map(({ element }) => blocks.get(element)).filter((block) => block !== void 0);
      [...blocks.values()].forEach((place, rank) => {
        for (const index of place) places[index] = [];
        places[place[0]] = wanted[rank].map((index, i, block) => ({
          index,
          opens: i === 0 ? place[0] : index,
          closes: i === block.length - 1 ? place[place.length - 1] : index
        }));
      });
    }
    return places.flat();
  }
  function isAsPlanned(parent, boxes, moves, spacing) {
    const { measure } = rulerFor(parent);
    const moved = moves.filter(({ index, opens }) => index !== opens);
    const rects = moved.map(({ index }) => measure(boxes[index]));
    return rects.every((rect, i) => {
      const { start, end } = spacing?.across(moved[i]) ?? rect;
      const previous = rects[i - 1];
      const follows = !previous || rect.top >= (previous.top + previous.bottom) / 2 || rect.start > previous.start + 1;
      return follows && Math.abs(start - rect.start) < 2 && Math.abs(end - rect.end) < 2;
    });
  }
  function arrangeIn(parent, lists) {
    const rows = lists.flatMap((list) => list.rows);
    const { display } = getComputedStyle(parent);
    const isOwn = /flex|grid/.test(display) && rows.length === 0;
    const shopOrder = (item) => isOwn && item instanceof Element ? Number(getComputedStyle(item).order) : 0;
    const items = itemsIn(parent, new Set(rows)).sort((a, b) => shopOrder(a) - shopOrder(b));
    const boxes = items.filter((item) => item instanceof Element);
    const moves = planMoves(boxes, lists);
    if (moves.every(({ index }, place) => index === place)) return "unchanged";
    const textAt = items.findIndex((item) => item instanceof Text);
    if (textAt >= 0 && items.findLastIndex((item) => item instanceof Text) - textAt >= items.length - boxes.length) {
      return "failed";
    }
    const each = (valueFor) => boxes.map((box, index) => [box, valueFor(box, index)]);
    function setOrder(placeOf) {
      const orderAt = (place) => place < textAt ? place - textAt : place - Math.max(textAt, 0) + 1;
      update(
        "order",
        each((_, index) => String(orderAt(placeOf(index))))
      );
    }
    const width = parent.clientWidth;
    if (!isOwn) for (const box of [parent, ...rows]) overridden.set(box, getComputedStyle(box).display);
    const edges = boxes.map((box) => readEdges(box, isOwn));
    const hasReadingFlow = CSS.supports("reading-flow", "flex-flow") && boxes.every((box) => box.parentNode === parent);
    function setLayout(layout) {
      update("layout", [[parent, layout], ...rows.map((row) => (
        /** @type {[Element, string]} */
        [row, "contents"]
      ))]);
      if (hasReadingFlow) update("flow", [[parent, isOwn && display.endsWith("grid") ? "grid-order" : "flex-flow"]]);
    }
    let spacing;
    if (isOwn) setLayout("own");
    else {
      const rects = boxes.map(rulerFor(parent).measure);
      if (rows.length > 0 || rects.some((rect, i) => i > 0 && isBeside(rects[i - 1], rect))) {
        spacing = rowSpacing(parent, boxes);
        setLayout("rows");
      } else {
        spacing = columnSpacing(parent, boxes, (declarations) => {
          setLayout("column");
          if (textAt >= 0 || boxes.some(isOurs)) setOrder((index) => index);
          update(
            "spacing",
            each((_, index) => declarations[index])
          );
        });
      }
    }
    if (!isOwn && !spacing || Math.abs(parent.clientWidth - width) > SCROLLBAR) return "failed";
    const moveOf = new Map(moves.map((move2, place) => [move2.index, { ...move2, place }]));
    const move = (index) => (
      /** @type {Move & { place: number }} */
      moveOf.get(index)
    );
    setOrder((index) => move(index).place);
    update("spacing", [
      [parent, spacing?.parent ?? ""],
      ...each((_, i) => `${spacing?.box(move(i)) ?? ""} ${edgesFor(edges, move(i))}`.trim())
    ]);
    if (!isAsPlanned(parent, boxes, moves, spacing)) return "failed";
    return { parent, boxes: moves.map(({ index }) => boxes[index]), hasReadingFlow };
  }
  function arrange(lists) {
    const byParent = Map.groupBy(
      lists,
      ({ container, rows, reviews }) => rows.length > 0 ? (
        /** @type {Element} */
        container
      ) : layoutParentOf(reviews[0].element)
    );
    const arrangements = [];
    const failed = [];
    for (const [parent, together] of byParent) {
      const outcome = parent ? arrangeIn(parent, together) : "unchanged";
      if (outcome === "failed") failed.push(...together);
      else if (outcome !== "unchanged") arrangements.push(outcome);
    }
    if (failed.length === 0) return { arrangements, failed };
    restore();
    return { arrangements: [], failed };
  }
  function restore() {
    for (const mark of MARKS2) set(mark, []);
    overridden.clear();
  }
  function isRestyled() {
    if (overridden.size === 0) return false;
    return without(
      ["layout"],
      () => [...overridden].some(([box, display]) => getComputedStyle(box).display !== display)
    );
  }
  function handOver(former, replacement) {
    for (
      const mark of
      /** @type {const} */
      ["order", "spacing"]
    ) {
      const value = get(mark).get(former);
      if (value !== void 0)
        update(mark, [
          [former, ""],
          [replacement, value]
        ]);
    }
  }

  // extension/src/content/arrange/infinite-scroll.js
  function keepInfiniteScroll(signal) {
    const WATCHED = 3;
    const AGAIN_MS = 1e3;
    const LONGEST_MS = 5e3;
    const passing = /* @__PURE__ */ new Map();
    let ends = /* @__PURE__ */ new Map();
    const passedAt = /* @__PURE__ */ new WeakMap();
    function pass(end) {
      const cards = ends.get(end)?.cards ?? [];
      const last = cards.toSorted((a, b) => a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1).slice(-WATCHED);
      const target = end.getBoundingClientRect();
      for (const card of last) {
        const { top: top2, bottom } = card.getBoundingClientRect();
        if (performance.now() < (passedAt.get(card) ?? -Infinity) + AGAIN_MS || bottom > 0 && top2 < innerHeight)
          continue;
        passedAt.set(card, performance.now());
        const down = Math.min(target.bottom, innerHeight) - bottom;
        const frame = { translate: `0 ${down}px`, opacity: 0, pointerEvents: "none" };
        passing.set(card, card.animate([frame, frame], LONGEST_MS));
        requestAnimationFrame(() => requestAnimationFrame(() => putBack(card)));
      }
    }
    function putBack(card) {
      passing.get(card)?.cancel();
      passing.delete(card);
    }
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const end = ends.get(target);
        if (!end) continue;
        if (isIntersecting && end.isAtEnd === false) pass(target);
        end.isAtEnd = isIntersecting;
      }
    });
    function passWhereAtEnd() {
      for (const [end, { isAtEnd }] of ends) if (isAtEnd) pass(end);
    }
    for (const type of ["wheel", "touchmove", "keydown"]) {
      addEventListener(type, passWhereAtEnd, { capture: true, passive: true, signal });
    }
    signal.addEventListener("abort", () => observer.disconnect());
    return {
      /** @param {HTMLElement[][]} lists The rearranged ones, each as its cards in their order on screen. */
      follow(lists) {
        const before = ends;
        ends = /* @__PURE__ */ new Map();
        for (const cards of lists) {
          const end = cards.at(-1);
          if (end) ends.set(end, { cards, isAtEnd: before.get(end)?.isAtEnd });
        }
        for (const end of before.keys()) if (!ends.has(end)) observer.unobserve(end);
        for (const end of ends.keys()) observer.observe(end);
      },
      /** Call before measuring the cards. One that is cut short is passed again at the shopper's next move. */
      interrupt() {
        for (const card of passing.keys()) {
          putBack(card);
          passedAt.delete(card);
        }
      }
    };
  }

  // extension/src/content/arrange/sort-reviews.js
  function sortReviews(reviews, sort) {
    if (sort === "shop") return reviews;
    const helpfulness = ({ score }) => score?.helpfulness ?? -1;
    function information({ score }) {
      const sunk = score?.flags.some((flag) => flag === "stuffing" || flag === "duplicate");
      return sunk ? -1 : score?.information ?? -1;
    }
    const relevance = ({ score }) => (score?.relevance ?? -1) + (score?.answer ? 2 : 0);
    const measure = { helpfulness, information, relevance }[sort];
    return reviews.toSorted((a, b) => measure(b) - measure(a) || helpfulness(b) - helpfulness(a));
  }

  // extension/src/content/arrange/obstacles.js
  function isPlaced(card) {
    const { position, display, gridRowStart } = getComputedStyle(card);
    return position === "absolute" || position === "fixed" || display.startsWith("table-") || /^-?\d/.test(gridRowStart) || Boolean(card.style.gridRowEnd || card.style.left || card.style.right);
  }
  function resistsOrder(cards) {
    const SPACER = 200;
    const parent = cards[0] && layoutParentOf(cards[0]);
    if (!parent) return false;
    const { display, columnCount, columnWidth, flexFlow, writingMode } = getComputedStyle(parent);
    const isVirtual = parent instanceof HTMLElement && pixels(parent.style, "padding-top") + pixels(parent.style, "padding-bottom") > SPACER;
    const sortsByOrder = new Set(cards.map((card) => getComputedStyle(card).order)).size > 1;
    return display.startsWith("table") || (display.endsWith("flex") ? flexFlow.includes("reverse") : columnCount !== "auto" || columnWidth !== "auto") || writingMode !== "horizontal-tb" || isVirtual || sortsByOrder || cards.some(isPlaced);
  }
  function clippingBox(cards) {
    if (cards.length < 2) return void 0;
    const around = ancestorsOf(cards[0]).filter((box) => !box.contains(document.body));
    const AXES = (
      /** @type {const} */
      [
        ["overflowX", "left", "right"],
        ["overflowY", "top", "bottom"]
      ]
    );
    for (const [overflow, from, to] of AXES) {
      for (const box of around.toReversed()) {
        const value = getComputedStyle(box)[overflow];
        if (value === "auto" || value === "scroll") {
          if (overflow === "overflowX" ? box.scrollWidth > box.clientWidth : box.scrollHeight > box.clientHeight) break;
        } else if (value !== "visible") {
          const frame = box.getBoundingClientRect();
          const inside = cards.filter((card) => {
            const rect = card.getBoundingClientRect();
            const middle = (rect[from] + rect[to]) / 2;
            return frame[from] <= middle && middle <= frame[to];
          });
          if (inside.length > 0 && inside.length < cards.length) return box;
        }
      }
    }
    return void 0;
  }

  // extension/src/content/arrange/rows.js
  function isPlain(row, parts) {
    const { backgroundColor, backgroundImage, boxShadow, borderLeftWidth, overflowX } = getComputedStyle(row);
    const isBare2 = `${backgroundColor} ${backgroundImage} ${boxShadow} ${borderLeftWidth}` === "rgba(0, 0, 0, 0) none none 0px";
    const isPart = (child) => parts.has(child) || isOurs(child) || !isShown(child) || !hasContent(child);
    return isBare2 && overflowX !== "auto" && overflowX !== "scroll" && [...row.children].every(isPart);
  }
  function join(lists) {
    const reviews = lists.flatMap((list) => list.reviews);
    const [first, last] = [reviews[0].element, reviews[reviews.length - 1].element];
    const container = ancestorsOf(first).findLast((box) => reviews.every(({ element }) => box.contains(element)));
    if (!container || container === document.body) return void 0;
    const rows = new Set(
      reviews.flatMap(
        ({ element }) => ancestorsOf(element).filter((box) => box !== container && container.contains(box))
      )
    );
    const parts = /* @__PURE__ */ new Set([...rows, ...reviews.flatMap(({ element, companions = [] }) => [element, ...companions])]);
    const children = [...container.children];
    const [from, to] = [first, last].map((card) => children.findIndex((child) => child.contains(card)));
    const isDivided = children.slice(from, to).some((child) => !parts.has(child) && isShown(child) && hasContent(child));
    if (isDivided || ![...rows].every((row) => isPlain(row, parts))) return void 0;
    const { measure } = rulerFor(container);
    const rects = lists.map((list) => list.reviews.filter(({ shown: shown2 }) => shown2).map(({ element }) => measure(element))).filter((row) => row.length > 0);
    const areColumns = rects.some((row, i) => i > 0 && row[0].top < rects[i - 1][0].bottom - 1);
    const areRows = rects.some(([a, b]) => b && isBeside(a, b)) || /row/i.test(nameOf(
      /** @type {Element} */
      first.parentNode
    ));
    return areRows && !areColumns ? { container, reviews, rows: [...rows], fixed: false } : void 0;
  }
  function joinRows(lists) {
    const kinds = Map.groupBy(
      lists,
      (list) => list.container instanceof Element && !list.fixed ? nameOf(list.container) : list
    );
    const joined = /* @__PURE__ */ new Map();
    for (const alike of kinds.values()) {
      const whole = alike.length > 1 && join(alike);
      if (whole) for (const list of alike) joined.set(list, whole);
    }
    return [...new Set(lists.map((list) => joined.get(list) ?? list))];
  }

  // extension/src/content/arrange/survey.js
  function isShown2(element) {
    if (!isShown(element)) return false;
    const children = childrenOf(element).filter((node) => node instanceof Element || /\S/.test(node.nodeValue ?? ""));
    const [only] = children.filter((node) => !(node instanceof Comment));
    const isWrapper = only instanceof Element && children.every((node) => node === only || node instanceof Comment);
    return !isWrapper || isShown2(only);
  }
  var shownCards = ({ reviews }) => reviews.filter(({ shown: shown2 }) => shown2).map(({ element }) => element);
  var circumstancesOf = (list) => `${innerWidth} ${list.reviews.length} ${shownCards(list).length}`;
  function createSurveyor(isLooping) {
    const failures = /* @__PURE__ */ new WeakMap();
    const clipped = /* @__PURE__ */ new WeakMap();
    function isClipped(list) {
      const size = (box2) => `${box2.clientWidth} ${box2.clientHeight} ${list.reviews.length}`;
      const known2 = clipped.get(list.container);
      if (known2 && known2.size === size(known2.box)) return true;
      const box = clippingBox(shownCards(list).filter((card) => !get("hidden").has(card)));
      if (box) clipped.set(list.container, { box, size: size(box) });
      else clipped.delete(list.container);
      return box !== void 0;
    }
    function withShown(list) {
      const { container } = list;
      const turns = isCarousel(list) || isLooping(container);
      const reviews = list.reviews.map((review) => ({
        ...review,
        shown: turns ? isShown(container) : isShown2(review.element)
      }));
      return { container, reviews, rows: [], fixed: turns };
    }
    function inspect(list) {
      const surveyed = withShown(list);
      return { ...surveyed, fixed: surveyed.fixed || resistsOrder(shownCards(surveyed)) };
    }
    const hasFailed = (list) => failures.get(list.container)?.has(circumstancesOf(list)) ?? false;
    return {
      /**
       * @param {FoundList[]} lists Laid out as the shop has them.
       * @returns {SurveyedList[]}
       */
      survey(lists) {
        const inspected = without(["hidden"], () => lists.map(inspect));
        for (const list of inspected) list.fixed ||= isClipped(list) || hasFailed(list);
        if (inspected.length === 1) return inspected;
        const joined = without(["hidden"], () => joinRows(inspected));
        return joined.flatMap(
          (list) => list.rows.length > 0 && hasFailed(list) ? inspected.filter(({ container }) => list.rows.some((row) => row === container)) : list
        );
      },
      /** @param {FoundList[]} lists Their reviews that the shop shows, whatever ReviewRank has hidden. */
      shownIn: (lists) => without(
        ["hidden"],
        () => lists.flatMap((list) => withShown(list).reviews.filter(({ shown: shown2 }) => shown2))
      ),
      /** @param {SurveyedList} list Its cards did not end up where they should have. */
      noteFailure: (list) => failures.set(list.container, new Set(failures.get(list.container)).add(circumstancesOf(list))),
      /**
       * A summary of what a survey depends on that is cheap to take, to tell whether another is needed.
       * @param {SurveyedList[]} lists
       */
      signature(lists) {
        function summary(list) {
          if (isCarousel(list) || isLooping(list.container)) return `turns ${isShown(list.container)}`;
          const cards = list.reviews.map(({ element }) => element);
          return cards.map((card) => isShown2(card) && `${getComputedStyle(card).position} ${card.style.order}`).join();
        }
        const summaries = without(["hidden"], () => lists.map(summary));
        return lists.map((list, i) => `${summaries[i]} ${!summaries[i].startsWith("turns") && isClipped(list)}`).join();
      }
    };
  }

  // extension/src/content/arrange/tab-order.js
  function tabStops(element) {
    if (element.matches("[inert], :disabled")) return [];
    const children = element instanceof HTMLSlotElement ? element.assignedElements() : (element.shadowRoot ?? element).children;
    const inside = [...children].flatMap(tabStops);
    const isStop = element instanceof HTMLElement && element.tabIndex >= 0 && !element.matches("a:not([href], [tabindex]), video:not([controls], [tabindex])") && element.checkVisibility({ visibilityProperty: true });
    return isStop ? [element, ...inside] : inside;
  }
  function followTabOrder(arrangements, signal) {
    let pending = null;
    function locate2(node) {
      const path2 = /* @__PURE__ */ new Set([...ancestorsOf(node), node]);
      for (const { boxes, hasReadingFlow } of arrangements()) {
        const place = hasReadingFlow ? -1 : boxes.findIndex((box) => path2.has(box));
        if (place >= 0) return { boxes, place };
      }
      return void 0;
    }
    function firstStop(boxes, backwards) {
      for (const box of backwards ? boxes.toReversed() : boxes) {
        const stop = tabStops(box).at(backwards ? -1 : 0);
        if (stop) return stop;
      }
      return void 0;
    }
    function leaveBox(event) {
      if (event.key !== "Tab" || event.ctrlKey || event.altKey || event.metaKey) return;
      const backwards = event.shiftKey;
      const focused = (
        /** @type {Element} */
        event.composedPath()[0]
      );
      const from = focused === document.body && getSelection()?.anchorNode || focused;
      const here = locate2(from);
      const scrolls = arrangements().flatMap(({ parent }) => [...ancestorsOf(parent), parent]);
      pending = { backwards, from, scrolls: scrolls.map((box) => [box, box.scrollTop]) };
      setTimeout(() => {
        pending = null;
      });
      if (!here || focused === document.body || ancestorsOf(focused).some((box) => box.matches("dialog:modal") && contains(here.boxes[here.place], box)))
        return;
      const { boxes, place } = here;
      const stops = tabStops(boxes[place]);
      if (focused !== stops.at(backwards ? 0 : -1)) return;
      pending = null;
      const next = firstStop(backwards ? boxes.slice(0, place) : boxes.slice(place + 1), backwards);
      if (next) {
        event.preventDefault();
        next.focus();
      } else {
        const nodes = boxes.toSorted(
          (a, b) => a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1
        );
        firstStop(nodes, !backwards)?.focus({ preventScroll: true });
      }
    }
    function enterBox(event) {
      if (!pending) return;
      const { backwards, from, scrolls } = pending;
      pending = null;
      const here = locate2(
        /** @type {Node} */
        event.composedPath()[0]
      );
      const origin = locate2(from);
      const left = origin?.boxes === here?.boxes ? origin : void 0;
      if (!here || left?.place === here.place) return;
      const ahead = !left ? here.boxes : backwards ? here.boxes.slice(0, left.place) : here.boxes.slice(left.place + 1);
      for (const [box, top2] of scrolls) if (box.scrollTop !== top2) box.scrollTo({ top: top2, behavior: "instant" });
      firstStop(ahead, backwards)?.focus();
    }
    addEventListener("keydown", leaveBox, { capture: true, signal });
    addEventListener("focusin", enterBox, { capture: true, signal });
  }

  // extension/src/content/arrange/transitions.js
  function wouldAnimate(box) {
    const { transitionProperty, transitionDuration } = getComputedStyle(box);
    return /[1-9]/.test(transitionDuration) && /all|order|margin|padding|width/.test(transitionProperty);
  }
  function withoutTransitions(cards, change) {
    const animated = [.../* @__PURE__ */ new Set([...cards, ...get("spacing").keys()])].filter(wouldAnimate);
    set("still", animated);
    try {
      return change();
    } finally {
      for (const box of animated) getComputedStyle(box).getPropertyValue("order");
      set("still", []);
    }
  }

  // extension/src/content/place/review-in-use.js
  var READING_LINE = 0.25;
  function isOnScreen(element) {
    const { top: top2, bottom, left, right } = element.getBoundingClientRect();
    const isInWindow = bottom > 0 && top2 < innerHeight && right > 0 && left < innerWidth;
    return isInWindow && element.checkVisibility({ opacityProperty: true });
  }
  function startShows(element) {
    const { top: top2, left, width } = element.getBoundingClientRect();
    const middle = left + width / 2;
    const frames = ancestorsOf(element).filter((box) => box !== document.scrollingElement && (box.scrollTop || box.scrollLeft)).map((box) => box.getBoundingClientRect());
    return top2 >= 0 && middle > 0 && frames.every((frame) => top2 >= frame.top - 1 && frame.left < middle && middle < frame.right);
  }
  function beingRead(cards, unread) {
    const first = cards.find((card) => card.checkVisibility());
    if (!first || startShows(first)) return void 0;
    const onScreen = cards.filter(isOnScreen);
    const known2 = onScreen.filter((card) => !unread.has(card));
    const showing = known2.length > 0 || cards.every((card) => unread.has(card)) ? known2 : onScreen;
    const across = showing.find((card) => {
      const { top: top2, bottom, height } = card.getBoundingClientRect();
      return top2 < 0 && bottom > innerHeight * READING_LINE && height > innerHeight / 2;
    });
    return across ?? showing.find(startShows) ?? showing.at(-1);
  }
  function reviewInUse(lists, clicked, unread) {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    const selected = getSelection()?.type === "Range" ? getSelection()?.anchorNode : null;
    const all = new Set(lists.flat());
    const touched = [clicked, focused, selected].flatMap((node) => node ? [...ancestorsOf(node), node] : []).filter((node) => node instanceof Element).find((element) => all.has(element) && isOnScreen(element));
    return touched ?? lists.map((cards) => beingRead(cards, unread)).find(Boolean);
  }

  // extension/src/content/place/scrolling.js
  function scrollToPoint(element, point) {
    if (!element.checkVisibility()) return;
    for (const box of ancestorsOf(element).reverse()) {
      const rect = element.getBoundingClientRect();
      const [top2, left] = [rect.top - point.top, rect.left - (point.left ?? rect.left)];
      if (Math.abs(top2) < 1 && Math.abs(left) < 1) return;
      const scrolls = box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflow);
      if (scrolls) box.scrollBy({ top: top2, left, behavior: "instant" });
    }
  }
  function holdScroll(firstCards) {
    const boxes = new Set(firstCards.flatMap(ancestorsOf));
    const held = [...boxes].map((box) => ({ box, top: box.scrollTop, left: box.scrollLeft }));
    return () => {
      for (const { box, top: top2, left } of held) {
        if (box.scrollTop !== top2 || box.scrollLeft !== left) box.scrollTo({ top: top2, left, behavior: "instant" });
      }
    };
  }

  // extension/src/content/place/keep-place.js
  function cardsOnScreen({ reviews }) {
    const cards = reviews.map(({ element }) => ({ element, order: Number(getComputedStyle(element).order) }));
    return cards.sort((a, b) => a.order - b.order).map(({ element }) => element);
  }
  function createPlaceKeeper(onMove, signal) {
    let lists = [];
    let place = null;
    let clicked;
    let read7;
    const allReviews = () => lists.flatMap(({ reviews }) => reviews);
    function currentPlace() {
      const reviews = allReviews();
      const unread = reviews.filter((review2) => !read7?.has(openingOf(review2))).map(({ element }) => element);
      const card = reviewInUse(lists.map(cardsOnScreen), clicked, new Set(unread));
      const review = reviews.find(({ element }) => element === card);
      if (!review) return null;
      const { top: top2, left } = review.element.getBoundingClientRect();
      return { review, top: top2, left };
    }
    const isRedrawn = () => place !== null && !place.review.element.isConnected;
    function note() {
      if (isRedrawn() || lists.length === 0) return;
      place = currentPlace();
      onMove(place);
    }
    function successorOf(review) {
      const alike = allReviews().filter((other) => openingOf(other) === openingOf(review));
      if (alike.some(({ element }) => element === review.element)) return void 0;
      return alike.find((other) => contentOf(other) === contentOf(review)) ?? alike[0];
    }
    function noteClick(event) {
      const path2 = new Set(event.composedPath());
      clicked = allReviews().find(({ element }) => path2.has(element))?.element;
      note();
    }
    function followScroll() {
      if (!place || isRedrawn()) return;
      const { top: top2, left } = place.review.element.getBoundingClientRect();
      place = { ...place, top: top2, left };
    }
    function giveUp() {
      if (isRedrawn()) place = null;
    }
    for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
      addEventListener(type, giveUp, { capture: true, passive: true, signal });
    }
    addEventListener("click", noteClick, { capture: true, signal });
    addEventListener("scroll", followScroll, { capture: true, passive: true, signal });
    addEventListener("scrollend", note, { capture: true, signal });
    return {
      /**
       * Runs a change of the page, and then gives the shopper back their place.
       * @template Result
       * @param {FoundList[]} latest The page's lists as they now are.
       * @param {() => Result} change
       */
      keep(latest, change) {
        lists = latest.filter(({ container }) => container.isConnected);
        const successor = place && successorOf(place.review);
        if (place && clicked === place.review.element && successor) clicked = successor.element;
        const held = place && successor ? { ...place, review: successor } : currentPlace();
        const firstCards = lists.flatMap((list) => cardsOnScreen(list).find((card) => card.checkVisibility()) ?? []);
        const scrollBack = held ? () => scrollToPoint(held.review.element, held) : holdScroll(firstCards.filter(isOnScreen));
        const result = change();
        scrollBack();
        if (allReviews().some(({ element }) => element.isConnected)) place = held;
        followScroll();
        return result;
      },
      /** @param {FoundList[]} latest From now on the shopper may be reading any of these. */
      settle(latest) {
        read7 = new Set(latest.flatMap(({ reviews }) => reviews.map(openingOf)));
      },
      /** The shop has sorted its reviews, or shows another product, so the shopper's place is gone. */
      forget() {
        place = null;
        clicked = void 0;
      }
    };
  }

  // extension/src/content/send.js
  var send = (message) => Promise.try(() => chrome.runtime.sendMessage(message)).catch(() => null);

  // extension/src/content/place/tab-memory.js
  function hash(text) {
    let value = 2166136261;
    for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 16777619);
    return value >>> 0;
  }
  var remember = (name, value) => void send({ type: "remember", key: hash(name), value });
  var recall = (name) => send({ type: "recall", key: hash(name) });

  // extension/src/content/place/return-to-place.js
  var hasStarted = false;
  function createReturnToPlace(onRecall, signal) {
    const name = () => `place ${location.href}`;
    let wanted = null;
    let saved = "";
    async function want() {
      const asked = { name: name() };
      wanted = asked;
      const value = await recall(asked.name);
      if (wanted !== asked) return;
      wanted = value && { ...asked, value };
      if (wanted) onRecall();
    }
    const [navigation] = (
      /** @type {PerformanceNavigationTiming[]} */
      performance.getEntriesByType("navigation")
    );
    if (!hasStarted && (navigation?.type === "reload" || navigation?.type === "back_forward")) want();
    hasStarted = true;
    const followedLink = () => recent().some((node) => node instanceof HTMLAnchorElement && node.href === location.href);
    addEventListener("popstate", () => followedLink() || want(), { signal });
    for (const type of ["wheel", "touchstart", "pointerdown", "keydown"]) {
      const giveUp = () => {
        wanted = null;
      };
      addEventListener(type, giveUp, { capture: true, passive: true, signal });
    }
    function save(place) {
      const value = place && [hash(openingOf(place.review)), Math.round(place.top)];
      const entry2 = `${name()} ${value}`;
      if (wanted || entry2 === saved) return;
      saved = entry2;
      remember(name(), value);
    }
    return {
      save,
      /** @param {FoundList[]} lists Ranked and drawn. */
      restore(lists) {
        if (!saved.startsWith(`${name()} `)) save(null);
        if (!wanted?.value || wanted.name !== name()) return;
        const [opening, top2] = wanted.value;
        const review = lists.flatMap(({ reviews }) => reviews).find((other) => hash(openingOf(other)) === opening);
        if (!review) return;
        scrollToPoint(review.element, { top: top2 });
        saved = `${name()} ${wanted.value}`;
        if (document.readyState === "complete") wanted = null;
        else addEventListener("load", onRecall, { once: true, signal });
      }
    };
  }

  // extension/src/content/remove-copies.js
  var SCORES = ["score", "category", "fixed"];
  var OURS = [
    ...["badge", "bar", "problem"].map((name) => `reviewrank-${name}`),
    ...[...MARKS, ...SCORES].map((name) => `[data-reviewrank-${name}]`)
  ].join();
  function removeCopies(roots2, isScored) {
    for (const element of selectAll(roots2, OURS)) {
      if (isOurs(element) && !element.shadowRoot) element.remove();
      const marks = MARKS.filter((mark) => !get(mark).has(element));
      for (const name of isScored(element) ? marks : [...marks, ...SCORES])
        element.removeAttribute(`data-reviewrank-${name}`);
    }
  }

  // extension/src/content/ui/data-attributes.js
  function showState(state) {
    const { dataset } = document.documentElement;
    if (dataset.reviewrankState !== state) dataset.reviewrankState = state;
  }
  function createScoreAttributes() {
    let marked2 = /* @__PURE__ */ new Set();
    function mark(element, name, value) {
      const attribute = `data-reviewrank-${name}`;
      if (value == null) element.removeAttribute(attribute);
      else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
    }
    function markReview({ element, score, preview }, fixed) {
      mark(element, "score", score?.helpfulness);
      mark(element, "category", preview && score?.category === "poor" ? "preview" : score?.category);
      mark(element, "fixed", fixed ? "" : null);
    }
    return {
      /** @param {ShownList[]} lists Their reviews get the attributes, and all others lose them. */
      set(lists) {
        const current = new Set(lists.flatMap(({ reviews }) => reviews.map(({ element }) => element)));
        for (const element of marked2.difference(current)) markReview({ element }, false);
        for (const { reviews, fixed } of lists) for (const review of reviews) markReview(review, fixed);
        marked2 = current;
      },
      /** @param {HTMLElement} element */
      has: (element) => marked2.has(element)
    };
  }

  // extension/src/shared/elements.js
  function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const name in attributes) element.setAttribute(name, attributes[name] ?? "");
    for (const child of children) if (child) element.append(child);
    return element;
  }
  function makeButton(attributes, onClick, ...label) {
    const button = make("button", { type: "button", ...attributes }, ...label);
    button.addEventListener("click", onClick);
    return button;
  }

  // extension/src/shared/i18n.js
  var cache = /* @__PURE__ */ new Map();
  var numberFormats = /* @__PURE__ */ new Map();
  var pluralRules;
  function t(key, ...values) {
    if (values.length > 0) return chrome.i18n.getMessage(key, values.map(String));
    if (!cache.has(key)) cache.set(key, chrome.i18n.getMessage(key));
    return cache.get(key) ?? "";
  }
  function tPlural(key, count, ...values) {
    pluralRules ??= new Intl.PluralRules(t("language"));
    const all = [formatNumber(count), ...values];
    return t(`${key}_${pluralRules.select(count)}`, ...all) || t(`${key}_other`, ...all);
  }
  function tNamed(group, name) {
    return /^[a-z -]+$/.test(name) ? t(`${group}_${name.replace(/[ -]/g, "_")}`) : "";
  }
  function formatNumber(number, options = { maximumFractionDigits: 1 }) {
    const name = JSON.stringify(options);
    const format = numberFormats.get(name) ?? new Intl.NumberFormat(t("language"), options);
    numberFormats.set(name, format);
    return format.format(number);
  }
  var prepareFormats = () => void tPlural("ranked", 0);
  var formatPercent = (share2) => formatNumber(share2 / 100, { style: "percent" });
  var formatList = (items) => new Intl.ListFormat(t("language")).format(items);
  function formatCode(text) {
    return text.split("`").map((part, index) => index % 2 ? make("code", {}, part) : part);
  }

  // extension/src/content/ui/review-traits.js
  var isRanked = (review) => typeof review.score?.helpfulness === "number";
  var isCritical = (review) => review.rating === null ? review.score?.polarity === "negative" : review.rating < 2.5;
  var isLow = (review) => review.score.helpfulness < 33.5;
  function areLowAndClose(best) {
    const [top2, bottom] = [best[0], best.at(-1)].map((review) => review?.score.helpfulness ?? 0);
    return best.length > 1 && top2 < 40 && top2 - bottom <= 25;
  }
  var has = (review, flag) => review.score?.flags.includes(flag) ?? false;
  var NOT_COUNTED = ["duplicate", "stuffing", "chatbot-wording", "other-product"];
  function mention(review, feature) {
    if (NOT_COUNTED.some((flag) => has(review, flag))) return void 0;
    return review.score?.features.find(({ name }) => name === feature);
  }
  var isPoorPreview = (review) => review.preview && review.score?.category === "poor";

  // extension/src/content/ui/choose-folded.js
  function chooseFolded(lists, best, spared) {
    const TOP = 3;
    const kept = /* @__PURE__ */ new Set([
      ...spared,
      ...best.slice(0, TOP),
      // In another order than by helpfulness, "the top three" are also those that stand first.
      ...lists.flatMap(({ reviews }) => reviews).slice(0, TOP),
      // No heading of the shop's is left with nothing under it.
      ...lists.map(({ reviews }) => reviews[0]),
      best.find(isCritical)
    ]);
    return best.filter(
      (review) => isLow(review) && !kept.has(review) && !review.preview && !has(review, "safety")
    );
  }

  // extension/src/content/ui/find-marks.js
  var LETTER = /[\p{L}\p{N}]/u;
  var UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
  var VISIBLE = /[^\s\p{Cf}]+/gu;
  function isInsideWord(text, index) {
    return [text.charAt(index - 1), text.charAt(index)].every((side) => LETTER.test(side) && !UNSPACED.test(side));
  }
  function findTerm(text, term) {
    const pattern = new RegExp(term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+"), "gi");
    return [...text.matchAll(pattern)].map(({ index, 0: found }) => (
      /** @type {Span} */
      [index, index + found.length]
    )).filter((span) => !span.some((edge) => isInsideWord(text, edge)));
  }
  function findQuote(text, quote) {
    const wanted = quote.match(VISIBLE)?.join("");
    if (!wanted) return [];
    const runs = [...text.matchAll(VISIBLE)];
    const visible = runs.map(([run]) => run).join("");
    const places = runs.flatMap(({ index, 0: run }) => Array.from({ length: run.length }, (_, i) => index + i));
    const spans = [];
    for (let at = visible.indexOf(wanted); at >= 0; at = visible.indexOf(wanted, at + wanted.length)) {
      spans.push([places[at], places[at + wanted.length - 1] + 1]);
    }
    return spans;
  }
  function findMarks(text, marks) {
    const found = "quote" in marks ? findQuote(text, marks.quote) : marks.terms.flatMap((term) => findTerm(text, term));
    const spans = [];
    for (const [start, end] of found.sort(([a], [b]) => a - b)) {
      const last = spans.at(-1);
      if (last && start < last[1]) last[1] = Math.max(last[1], end);
      else spans.push([start, end]);
    }
    return spans;
  }

  // extension/src/content/ui/highlight.js
  var NAME = "reviewrank";
  function textNodesIn(element) {
    const nodes = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) nodes.push(
      /** @type {Text} */
      walker.currentNode
    );
    return nodes;
  }
  function rangesIn(nodes, marks) {
    const spans = findMarks(nodes.map(({ data }) => data).join("\n"), marks);
    const ranges = [];
    let offset = 0;
    for (const node of nodes) {
      for (const [start, end] of spans) {
        const [startOffset, endOffset] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
        if (startOffset >= endOffset) continue;
        ranges.push(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
      }
      offset += node.length + 1;
    }
    return ranges;
  }
  function highlight(reviews, selection) {
    if (!selection) return void CSS.highlights.delete(NAME);
    const ranges = new Highlight();
    for (const review of reviews) {
      const marks = selection.marks.get(review);
      if (marks) for (const range of rangesIn(review.textElements.flatMap(textNodesIn), marks)) ranges.add(range);
    }
    allowHighlights(reviews.flatMap(({ textElements }) => textElements));
    CSS.highlights.set(NAME, ranges);
  }

  // extension/src/content/ui/select-topic.js
  function marksFor(topic, { reviews, findings }) {
    if (topic.kind === "finding") {
      const finding = findings.find(
        ({ polarity, mentions }) => polarity === topic.polarity && mentions.some(({ quote }) => quote === topic.quote)
      );
      return finding?.mentions.map(({ review, quote }) => [review, { quote }]) ?? [];
    }
    return reviews.flatMap((review) => {
      if (topic.kind === "question") return review.score?.answer ? [[review, { quote: review.score.answer }]] : [];
      const found = mention(review, topic.name);
      return found ? [[review, found.terms.length > 0 ? { terms: found.terms } : { quote: found.quote }]] : [];
    });
  }
  function selectTopic(topic, summary) {
    if (!topic) return null;
    const marks = new Map(marksFor(topic, summary));
    return marks.size > 0 || topic.kind === "question" ? { topic, marks } : null;
  }
  function isSameSelection(a, b) {
    const describe2 = ({ topic, marks }) => JSON.stringify([{ ...topic, quote: "" }, ...marks.values()]);
    return describe2(a) === describe2(b);
  }
  function describeSelection({ topic, marks }) {
    if (topic.kind === "feature") return tPlural("filtered", marks.size, topic.name);
    if (topic.kind === "finding") return tPlural("filteredByFinding", marks.size);
    return marks.size > 0 ? tPlural("answered", marks.size) : t("answeredByNone");
  }

  // extension/src/content/ui/bar/choose-picks.js
  var MOST = 3;
  var CANDIDATES = 10;
  var UNFIT = ["free-product", "not-used-yet", "chatbot-wording", "other-product", "duplicate", "stuffing"];
  var faultsOf = ({ score }) => score.flags.filter((flag) => UNFIT.includes(flag));
  function coveredBy(reviews) {
    const names = /* @__PURE__ */ new Set();
    for (const { score } of reviews) for (const { name } of score.features) names.add(name);
    return names;
  }
  function combinations(reviews, size) {
    if (size === 0) return [[]];
    return reviews.flatMap(
      (first, index) => combinations(reviews.slice(index + 1), size - 1).map((rest) => [first, ...rest])
    );
  }
  function broadest(candidates, given) {
    const groups = [MOST - 1, MOST].flatMap((size) => combinations(candidates, Math.max(size - given.length, 1)));
    const coverage = groups.map((group) => coveredBy([...given, ...group]).size);
    return groups[coverage.indexOf(Math.max(...coverage))] ?? candidates;
  }
  function drawback(findings) {
    const complaints = findings.filter(({ polarity }) => polarity === "negative").flatMap(({ mentions }) => mentions.toSorted((a, b) => b.review.score.helpfulness - a.review.score.helpfulness));
    const candidates = complaints.filter(({ review }) => !has(review, "safety"));
    const found = candidates.find(({ review }) => faultsOf(review).length === 0) ?? candidates.find(({ review }) => faultsOf(review).every((flag) => flag === "free-product"));
    return found ? [{ ...found, why: "drawback" }] : [];
  }
  function covering2(best, picked) {
    const fit = best.filter((review) => faultsOf(review).length === 0);
    const critical = fit.filter(isCritical).slice(0, 1).filter((review) => !picked.includes(review));
    const given = [...picked, ...critical];
    const candidates = fit.filter((review) => !given.includes(review)).slice(0, CANDIDATES).filter((review, index) => index + given.length < MOST - 1 || !isLow(review));
    const others = broadest(candidates, given);
    return [
      ...critical.map((review) => ({ review, why: (
        /** @type {const} */
        "critical"
      ) })),
      ...others.map((review, index) => ({
        review,
        why: (
          /** @type {const} */
          "coverage"
        ),
        adds: [...coveredBy([review]).difference(coveredBy(others.slice(0, index)))]
      }))
    ];
  }
  function choosePicks(best, findings) {
    const reports = best.filter((review) => has(review, "safety"));
    const hazards = findings.filter(({ safety }) => safety).flatMap(({ mentions }) => mentions);
    const drawbacks = drawback(findings);
    const hasChoice = best.length > MOST && !areLowAndClose(best);
    const others = hasChoice ? covering2(
      best,
      drawbacks.map(({ review }) => review)
    ) : [];
    return [
      ...reports.map((review) => ({
        review,
        why: (
          /** @type {const} */
          "safety"
        ),
        quote: hazards.find((hazard) => hazard.review === review)?.quote
      })),
      ...drawbacks,
      ...others.filter(({ review }) => !reports.includes(review))
    ];
  }

  // extension/src/content/ui/bar/count-features.js
  function countFeatures(features, reviews) {
    return features.flatMap(({ name }) => {
      const polarities = reviews.flatMap((review) => mention(review, name)?.polarity ?? []);
      const count = (wanted) => polarities.filter((polarity) => polarity === wanted).length;
      if (polarities.length === 0) return [];
      return { name, reviews: polarities.length, positive: count("positive"), negative: count("negative") };
    });
  }

  // extension/src/content/ui/bar/count-findings.js
  function countFindings(findings, reviews) {
    const byId = new Map(reviews.map((review) => [review.score.id, review]));
    const counted = findings.map((finding) => ({
      ...finding,
      mentions: finding.mentions.flatMap(({ id, quote }) => {
        const review = byId.get(id);
        return review ? { review, quote } : [];
      })
    }));
    if (counted.some(({ mentions }, index) => mentions.length < findings[index].mentions.length)) {
      counted.sort((a, b) => Number(b.safety) - Number(a.safety) || b.mentions.length - a.mentions.length);
    }
    return counted.filter(({ mentions }) => mentions.length > 0);
  }

  // extension/src/content/ui/summarise.js
  function summarise(reviews, reply) {
    const ranked = reviews.filter(isRanked).sort((a, b) => b.score.helpfulness - a.score.helpfulness);
    const findings = countFindings(reply.findings, ranked);
    const features = countFeatures(reply.features, reviews);
    return { reviews, ranked, findings, features, picks: choosePicks(ranked, findings) };
  }

  // extension/src/content/ui/apply-filters.js
  function partsOf({ element, companions = [] }) {
    const next = (companions.at(-1) ?? element).nextElementSibling;
    return [element, ...companions, ...next?.matches("hr, [role=separator]") ? [next] : []];
  }
  function applyFilters({ lists, reply, ...rest }, { fold, topic, previewed }) {
    const shown2 = lists.map((list) => ({ ...list, reviews: list.reviews.filter((review) => review.shown) }));
    const reviews = shown2.flatMap((list) => list.reviews);
    const summary = summarise([...reviews, ...rest.elsewhere], reply);
    const chosen = selectTopic(rest.answered === null ? topic : { kind: "question" }, summary);
    const isScattered = rest.answered === null && rest.elsewhere.some((review) => chosen?.marks.has(review));
    const selection = isScattered ? null : chosen;
    const movableLists = shown2.filter(({ fixed }) => !fixed);
    const movable = movableLists.flatMap((list) => list.reviews);
    const inUse = movable.filter((review) => previewed.has(openingOf(review)) || review.element.matches(":focus-within"));
    const isAsking = selection?.topic.kind === "question";
    const spared = [...inUse, ...summary.picks.map(({ review }) => review), ...isAsking ? selection.marks.keys() : []];
    const rankedHere = summary.ranked.filter((review) => !rest.elsewhere.includes(review));
    const low = new Set(chooseFolded(movableLists, rankedHere, spared));
    const foldable = movable.filter((review) => low.has(review));
    const folded = fold ? foldable : [];
    const hidden = selection && !isAsking ? movable.filter((review) => !selection.marks.has(review)) : folded;
    set("hidden", hidden.flatMap(partsOf));
    highlight(reviews, selection);
    return { ...rest, ...summary, selection, movable, fold, foldable: foldable.length };
  }

  // extension/src/content/ui/layout/make-room.js
  function makeRoom(badges) {
    const LEVELS_ABOVE_REVIEW = 3;
    function boxesAround2({ host, element }) {
      const boxes = [];
      for (let box2 = host.parentElement; box2 && box2 !== element; box2 = box2.parentElement) boxes.push(box2);
      boxes.push(element);
      let box = element.parentElement;
      for (let level = 0; level < LEVELS_ABOVE_REVIEW && box && box !== document.body; level++) {
        if (box.offsetHeight >= 2 * element.offsetHeight) break;
        boxes.push(box);
        box = box.parentElement;
      }
      return boxes;
    }
    function pixels2(box, property2) {
      return Math.ceil(Number(getComputedStyle(box)[property2].replace("px", ""))) || 0;
    }
    set("grown", []);
    const lists = [...Map.groupBy(badges, ({ element }) => element.parentNode).values()].flatMap((list) => {
      const sample = list.find(({ element }) => element.offsetHeight > 0);
      if (!sample) return [];
      return { list, sample, before: boxesAround2(sample).map((box) => ({ box, height: box.offsetHeight })) };
    });
    for (const { sample } of lists) sample.host.toggleAttribute("data-huge", true);
    const limits = lists.map(
      ({ before }) => before.map(({ box, height }) => {
        if (box.offsetHeight === height) return "height";
        return pixels2(box, "minHeight") > 0 ? "minHeight" : null;
      })
    );
    for (const { sample } of lists) sample.host.toggleAttribute("data-huge", false);
    const wanted = /* @__PURE__ */ new Map();
    lists.forEach(({ list }, index) => {
      if (!limits[index].some(Boolean)) return;
      const room = list.reduce((most, { host }) => Math.max(most, host.offsetHeight), 0);
      for (const [level, box] of list.flatMap((badge) => [...boxesAround2(badge).entries()])) {
        const limit = limits[index][level];
        const height = limit ? pixels2(box, limit) : 0;
        if (height > 0) wanted.set(box, String(height + room));
      }
    });
    set("grown", wanted);
  }

  // extension/src/content/ui/next-task.js
  function nextTask() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  }

  // extension/src/content/ui/badge/badge-style.js
  var badgeStyle = `
/* A badge out of sight costs no style or layout. */
:host(reviewrank-badge) {
  content-visibility: auto !important;
  contain-intrinsic-height: auto 34px !important;
  overflow-clip-margin: 4px !important;
}
/* For an instant, while makeRoom measures. */
:host([data-huge]) {
  height: 10000px !important;
}
/* A row ahead of the shop's explicit grid, so that its areas and track sizes stay as they are. */
:host([data-layout="grid"]) {
  grid-row: span 1 / 1 !important;
}
:host([data-layout="wrap"]) {
  flex: 0 0 100% !important;
  order: -9 !important;
}
/* As wide as the row yet taking none of it; pageStyles lowers the other children to make room. */
:host([data-layout="row"]) {
  flex: 0 0 100% !important;
  margin-inline-end: calc(-100% - var(--gap)) !important;
  align-self: flex-start !important;
  order: -9 !important;
}
:host([data-layout="row"]) .badge {
  flex-wrap: nowrap;
}
:host([data-layout="row"]) .notice {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
:host([data-layout="row"]) .pill {
  flex: 0 9 auto;
  min-width: 124px;
}
:host([data-layout="row"]) .noticeSafety {
  flex: none;
}
:host(:dir(rtl)) .badge {
  justify-content: flex-end;
}
:host([data-layout="cell"]) {
  display: table-cell !important;
  grid-column: auto !important;
  vertical-align: top !important;
}
:host([data-layout="cell"]) .badge {
  padding-inline: 8px;
}
/* In a fixed list it takes no room. It shows the score alone, and a sign for each notice. */
:host([data-layout="corner"]) {
  position: absolute !important;
  grid-area: auto !important;
  align-self: auto !important;
  z-index: 1 !important;
  content-visibility: visible !important;
}
:host([data-corner~="top"]) {
  top: 3px !important;
}
:host([data-corner~="right"]) {
  right: 3px !important;
}
:host([data-corner~="bottom"]) {
  bottom: 3px !important;
}
:host([data-corner~="left"]) {
  left: 3px !important;
}
:host([data-corner~="center"]) {
  left: calc(50% - 18px) !important;
}
:host([data-layout="corner"]) .badge {
  flex-wrap: nowrap;
  gap: 2px;
  padding: 0;
}
:host([data-layout="corner"]) .pill {
  padding: 1px;
}
:host([data-layout="corner"]) .pill::after {
  content: none;
}
:host([data-layout="corner"]) :is(.word, .category) {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
:host([data-layout="corner"]) .notice {
  padding: 2px 3px;
}
:host([data-layout="corner"]) .notice::before {
  margin: 0;
}
:host([data-layout="corner"]) .notice:not(.noticeSafety)::before {
  content: "i" / "";
  padding: 0 3px;
  font-weight: 700;
}

.badge {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
  padding: 3px 0 5px;
  font-size: 12px;
}
.pill {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  max-width: 100%;
  padding: 2px 11px 2px 2px;
  border: 1px solid var(--line);
  border-radius: 13px;
  background: var(--ground);
  white-space: nowrap;
  anchor-name: --pill;
}
.pill:hover,
.pill[aria-expanded="true"] {
  border-color: var(--accent);
}
.pill::after {
  content: "";
  flex: none;
  width: 6px;
  height: 6px;
  border: solid var(--muted);
  border-width: 0 1.5px 1.5px 0;
  transform: translateY(-2px) rotate(45deg);
}
.pill[aria-expanded="true"]::after {
  transform: translateY(1px) rotate(225deg);
}
.score {
  padding: 1px 8px;
  border-radius: 10px;
}
.score b {
  font-weight: 700;
}
.score.high {
  background: var(--accent);
  color: var(--on-accent);
}
.score.middle {
  background: var(--tint);
  color: var(--accent);
}
.score.low {
  background: var(--raised);
  color: var(--muted);
}
.category {
  overflow: hidden;
  text-overflow: ellipsis;
}
.notice {
  padding: 3px 8px;
  border-radius: 6px;
  background: var(--caution);
  color: var(--on-caution);
}
.noticeSafety {
  background: var(--alarm);
  color: var(--against);
  font-weight: 600;
}
.noticePreview,
.noticeLanguage {
  background: var(--raised);
  color: var(--muted);
}
.noticeSafety::before,
.safety .why::before,
.finding.safety::before {
  content: "!" / "";
  display: inline-block;
  flex: none;
  width: 14px;
  margin-right: 5px;
  border-radius: 50%;
  background: var(--against);
  color: var(--ground);
  font:
    700 10px / 14px system-ui,
    sans-serif;
  text-align: center;
  vertical-align: 1px;
}
`;

  // extension/src/content/ui/badge/details-style.js
  var detailsStyle = `
.details {
  width: min(360px, 100vw - 16px);
  max-height: min(640px, 100vh - 16px);
  padding: 14px 16px 12px;
  border: 1px solid light-dark(#d9e0e1, #5d6a6f);
  border-radius: 12px;
  background: var(--ground);
  color: var(--ink);
  box-shadow: 0 8px 28px light-dark(#0003, #000a);
  font-size: 13px;
  cursor: auto;
}
/* Beside the review where there is room, so that both can be read. Unanchored, it is in the middle of the window. */
@supports (position-area: bottom) {
  .details {
    inset: auto;
    margin: 4px 8px;
    position-anchor: --pill;
    position-area: left span-bottom;
    /* A browser need try no more than five. The last lies over the badge, and always fits. */
    position-try-fallbacks: left span-all, bottom span-right, top span-right, bottom span-all, span-all;
  }
}
.headline {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 8px 12px;
}
.figure {
  color: var(--accent);
  font-size: 30px;
  font-weight: 700;
  line-height: 1;
}
.meter {
  display: flex;
  grid-column: 1 / -1;
  height: 4px;
  border-radius: 2px;
  background: var(--line);
}
.meter span {
  border-radius: inherit;
  background: var(--accent);
}
.section,
.explained {
  margin-top: 12px;
}
.explained {
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--raised);
  font-size: 12px;
}
.explained + .explained {
  margin-top: 4px;
}
.label {
  margin-bottom: 4px;
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}
.reasons {
  text-wrap: balance;
  padding-left: 16px;
}
.reasons ::marker {
  color: var(--accent);
}
.features li {
  display: grid;
  grid-template-columns: 16px minmax(0, 1fr);
  font-size: 12px;
  line-height: 16px;
}
.features li + li {
  margin-top: 4px;
}
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 6px 12px;
}
dd {
  font-weight: 600;
  text-align: end;
}
small {
  display: block;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
  line-height: 16px;
}
.footnote {
  margin-top: 12px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
  line-height: 16px;
}
`;

  // extension/src/content/ui/bar/bar-style.js
  var barStyle = `
:host(reviewrank-bar),
:host(reviewrank-problem),
:host(reviewrank-working) {
  clear: both !important;
}
/* Its place in a list that is being reordered. */
:host(reviewrank-bar) {
  order: var(--reviewrank-order, 0) !important;
  width: var(--reviewrank-width, auto) !important;
  margin-block: var(--reviewrank-margin-block, 0) !important;
  margin-inline: var(--reviewrank-margin-inline, 0) !important;
}
/* Containment keeps the bar from widening a column that takes the size of its content. */
.bar {
  container-type: inline-size;
  min-width: 240px;
  max-width: calc(100vw - 16px);
  margin: 12px 0 16px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--ground);
}
.top,
.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 16px;
  padding: 5px 14px;
}
.top {
  border-bottom: 1px solid var(--line);
}
.controls {
  border-top: 1px solid var(--line);
}
.unranked .top {
  border: 0;
}
.unranked :is(.ask, .gather, .controls) {
  display: none;
}
.summary {
  display: flex;
  flex: 1 1 200px;
  gap: 8px;
}
.trust {
  flex: 0 0 100%;
  margin-top: -2px;
  padding-left: 26px;
  font-size: 12px;
  line-height: 16px;
}
.gather {
  min-width: 112px;
  min-height: 26px;
  padding: 3px 8px;
  border: 1px solid var(--accent);
  border-radius: 7px;
  color: var(--accent);
  text-align: center;
}
.gather:hover {
  background: var(--tint);
}
.gather[aria-disabled="true"] {
  opacity: 0.6;
  cursor: default;
}
.gathering.active {
  padding: 3px 14px;
  background: var(--tint);
  outline-offset: -2px;
}
.gathering.halted {
  background: var(--caution);
  color: var(--on-caution);
}
.gathering a {
  color: inherit;
}

.ask {
  position: relative;
  flex: 0 0 clamp(170px, 26%, 320px);
  height: 26px;
  border: 1px solid light-dark(#8a979c, #6f7d82);
  border-radius: 7px;
}
.ask.focused {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
/* A magnifying glass. */
.ask::before,
.ask::after {
  content: "";
  position: absolute;
  border: 1.5px solid var(--muted);
}
.ask::before {
  inset: 6px auto auto 9px;
  width: 10px;
  height: 10px;
  border-radius: 50%;
}
.ask::after {
  inset: 15px auto auto 16px;
  width: 5px;
  border-width: 1.5px 0 0;
  rotate: 45deg;
}
.hint {
  display: block;
  padding: 3px 10px 3px 28px;
  overflow: hidden;
  color: var(--muted);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.holder {
  position: absolute;
  inset: 0;
}

.sorts {
  display: flex;
  border-radius: 7px;
  background: var(--raised);
}
.sorts button {
  padding: 3px 10px;
  border-radius: 7px;
  color: var(--muted);
  text-align: center;
  overflow-wrap: normal;
}
.sorts button:hover {
  color: var(--ink);
}
.sorts button[aria-pressed="true"] {
  background: var(--accent);
  color: var(--on-accent);
}
.fold {
  display: flex;
  align-items: center;
  gap: 7px;
  min-height: 24px;
  border-radius: 4px;
}
.fold::before {
  content: "";
  flex: none;
  width: 28px;
  height: 16px;
  border-radius: 8px;
  background: radial-gradient(circle, var(--ground) 5.5px, transparent 6.25px) left / 16px no-repeat #7d8b90;
}
.fold[aria-checked="true"]::before {
  background-color: var(--accent);
  background-position: right;
}

.fixed {
  display: flex;
  flex: 1 1 300px;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.fixed span {
  flex: 1 1 180px;
  font-size: 12px;
  line-height: 16px;
}
.chips-toggle {
  min-height: 24px;
  margin-left: auto;
}
.open-panel {
  padding: 3px 12px;
  border-radius: 7px;
  background: var(--accent);
  color: var(--on-accent);
}

.filter.active {
  padding: 7px 14px;
  border-radius: 0 0 11px 11px;
  background: var(--tint);
}

@container (width < 640px) {
  .ask {
    flex: 1 0 130px;
  }
  .trust {
    margin-top: 0;
    padding-left: 0;
  }
  .summary {
    flex: 1 1 170px;
  }
}
@container (width < 510px) {
  .sorts {
    width: 100%;
  }
  .sorts button {
    flex: auto;
  }
}
@container (width < 420px) {
  .sorts button {
    padding-inline: 2px;
  }
  .top,
  .controls {
    column-gap: 8px;
    padding-inline: 10px;
  }
  .controls {
    font-size: 12px;
  }
}
@media (prefers-reduced-motion: no-preference) {
  .fold::before {
    transition: background-position 120ms;
  }
}
`;

  // extension/src/content/ui/bar/button-row-style.js
  var showFirst = (row, count) => `
${row}:has(.entries > :nth-child(${count + 1})) {
  .more { display: block; }
  &:not(.expanded) .entries > :nth-child(n + ${count + 1}):not(:focus, [aria-pressed="true"]) { display: none; }
}`;
  var buttonRowStyle = `
.more {
  display: none;
  min-width: 24px;
  min-height: 24px;
  font-size: 12px;
  white-space: nowrap;
}

.chips {
  padding: 4px 14px 10px;
}
.chips .note {
  font-size: 12px;
}
.chips .entries {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  margin-top: 6px;
}
.chip {
  position: relative;
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 3px 10px;
  border: 1px solid var(--line);
  border-radius: 13px;
}
.chip[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--tint);
  box-shadow: inset 0 0 0 1px var(--accent);
}
.tallies {
  display: flex;
  align-items: center;
  gap: 5px;
  font-size: 12px;
}
.name::first-letter {
  text-transform: uppercase;
}
.split {
  display: flex;
  gap: 1px;
  width: 30px;
  height: 5px;
  border-radius: 3px;
  overflow: hidden;
}
.split span {
  background: currentColor;
}
.split .neutral {
  color: light-dark(#bcc6c9, #5d6a6f);
}

.picks,
.picks .heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
}
.picks {
  padding: 8px 14px 9px;
}
.picks .heading {
  margin-right: 4px;
}
.picks .entries {
  display: contents;
}
.pick {
  position: relative;
  max-width: 100%;
  padding: 2px 8px;
  border: 1px solid transparent;
  border-radius: 7px;
  background: var(--raised);
  font-size: 12px;
}
.pick.safety {
  background: var(--alarm);
}
.chip:hover,
.pick:hover {
  border-color: var(--accent);
}
.why {
  display: flex;
  align-items: center;
  width: 100%;
  color: var(--accent);
  font-weight: 600;
  white-space: nowrap;
}
.why > span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.why > .muted {
  flex: none;
  padding-left: 6px;
}
.safety .why {
  color: var(--against);
}

${showFirst(".picks", 5)}
@container (width < 760px) {
  ${showFirst(".picks", 4)}
}
@container (width < 420px) {
  .picks,
  .chips {
    padding-inline: 10px;
  }
  .picks {
    padding-block: 2px 6px;
  }
  .pick {
    padding-inline: 5px;
  }
  ${showFirst(".picks", 3)}
}
`;

  // extension/src/content/ui/bar/findings-style.js
  var findingsStyle = `
.findings {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 2px 12px;
  padding: 5px 8px 1px;
}
.negative-side {
  --side: var(--against);
}
.positive-side {
  --side: var(--for);
}
.side .heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 10px;
  padding-inline: 6px;
  line-height: 24px;
}
.side .heading b {
  color: var(--side);
  font-size: 14px;
}
.side .note {
  flex-basis: 100%;
  padding-block: 3px;
  line-height: 18px;
}
.side .note:empty,
.short-count {
  display: none;
}
.finding {
  position: relative;
  display: flex;
  align-items: baseline;
  width: 100%;
  min-height: 24px;
  padding: 3px 6px;
  border-radius: 6px;
  outline-offset: -2px;
}
.finding:not(.safety)::before {
  content: "−" / "";
  flex: none;
  width: 14px;
  margin-right: 5px;
  color: var(--side);
  font-weight: 700;
  text-align: center;
}
.positive-side .finding::before {
  content: "+" / "";
}
.finding:hover {
  background: var(--raised);
}
.finding[aria-pressed="true"] {
  background: var(--tint);
}
.finding .quote {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.quote::first-letter {
  text-transform: uppercase;
}
.finding.safety .quote {
  color: var(--against);
  font-weight: 600;
}
/* A safety report is never cut short, and the others are not once they have been asked for. */
:is(.finding.safety, .finding[aria-pressed="true"], .expanded .finding) .quote {
  white-space: normal;
}
.count,
.short-count {
  flex: none;
  color: var(--muted);
  font-size: 12px;
  line-height: 16px;
  white-space: pre;
}
.count::before {
  content: " · " / "";
}
${showFirst(".side", 3)}

@container (width < 900px) {
  .count {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .short-count {
    display: block;
    padding-left: 6px;
  }
  .short-count::before {
    content: "×";
  }
}
@container (width < 640px) {
  .findings {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }
}
@container (280px < width < 640px) {
  .findings {
    gap: 4px;
  }
}
@container (width < 420px) {
  .findings {
    padding: 2px 4px 0;
  }
  .short-count {
    margin-left: auto;
  }
  /* One line holds too little of the leading complaint here. */
  .negative-side:not(.expanded) .finding:first-child:not(.safety, [aria-pressed="true"]) .quote {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-height: 16px;
    white-space: normal;
  }
}
`;

  // extension/src/content/ui/base-style.js
  var baseStyle = `
:host {
  all: initial !important;
  display: block !important;
  visibility: inherit !important;
  color: inherit !important;
  direction: ltr !important;
  min-width: 0 !important;
  flex: none !important;
  align-self: stretch !important;
  grid-column: 1 / -1 !important;
}
:host::before,
:host::after {
  content: none !important;
}
.ui {
  --ground: light-dark(#ffffff, #1c2124);
  --raised: light-dark(#f4f7f7, #272e31);
  --line: light-dark(#d9e0e1, #3d474b);
  --ink: light-dark(#182022, #eef2f2);
  --muted: light-dark(#55636a, #aab6ba);
  --accent: light-dark(#0a6b62, #63d6c7);
  --on-accent: light-dark(#ffffff, #07201d);
  --tint: light-dark(#dcf1ed, #17403c);
  --for: light-dark(#17692f, #7fd898);
  --against: light-dark(#b02a1e, #ffa196);
  --alarm: light-dark(#fdecea, #45211e);
  --caution: light-dark(#fdf3d7, #3d3316);
  --on-caution: light-dark(#684a00, #f3d68a);
  font:
    13px / 18px system-ui,
    sans-serif;
  color: var(--ink);
  overflow-wrap: anywhere;
}
*,
::before,
::after {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
b {
  font-weight: 600;
}
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
button {
  margin: 0;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
code {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--ground);
  color: var(--ink);
  font:
    12px ui-monospace,
    monospace;
  white-space: nowrap;
}
.muted {
  color: var(--muted);
  font-weight: 400;
}
.positive {
  color: var(--for);
}
.negative {
  color: var(--against);
}
.link {
  color: var(--accent);
  text-decoration: underline;
  text-underline-offset: 2px;
}
.spoken {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
.probe {
  position: absolute;
  transition: color 1ms;
}
.logo {
  flex: none;
  width: 18px;
  height: 18px;
  border-radius: 5px;
  background:
    linear-gradient(#ffd25e 0 0) 4px 4px / 10px 2px,
    linear-gradient(#fff 0 0) 4px 8px / 7px 2px,
    linear-gradient(#fff 0 0) 4px 12px / 4px 2px #0b7a70;
  background-repeat: no-repeat;
}
.problem,
.working {
  display: flex;
  gap: 8px;
  width: fit-content;
  margin: 8px 0 12px;
  padding: 6px 10px;
  border-radius: 8px;
  background: var(--raised);
  color: var(--muted);
}
.logo.busy {
  border: 2px solid var(--line);
  border-top-color: var(--accent);
  border-radius: 50%;
  background: none;
}
@media (prefers-reduced-motion: no-preference) {
  .logo.busy {
    animation: turn 900ms linear infinite;
  }
}
@keyframes turn {
  to {
    rotate: 1turn;
  }
}
.problem .logo {
  filter: grayscale(1);
  opacity: 0.7;
}
@media (forced-colors: active) {
  .logo,
  .meter,
  .split,
  .fold::before {
    forced-color-adjust: none;
  }
  [aria-pressed="true"] {
    text-decoration: underline;
  }
}
`;

  // extension/src/content/ui/panel/panel-style.js
  var panelStyle = `
.panel {
  inset: 0 0 0 auto;
  width: min(560px, 100%);
  max-width: none;
  height: 100%;
  max-height: none;
  margin: 0;
  padding: 0;
  border: 0;
  background: var(--ground);
  color: var(--ink);
  box-shadow: 0 0 0 1px var(--line), 0 0 40px #0005;
}
.panel[open] {
  display: flex;
  flex-direction: column;
}
.panel::backdrop {
  background: #0006;
}
.panel-top {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 8px;
  padding: 12px 12px 12px 20px;
  border-bottom: 1px solid var(--line);
}
.panel-top .sorts {
  grid-column: 1 / -1;
  justify-self: start;
}
.panel h2,
.panel h3 {
  margin: 0;
  font-size: 15px;
  font-weight: 600;
  line-height: 22px;
}
.panel .filter.active {
  padding-inline: 20px;
  border-radius: 0;
}
.panel .filter .quote {
  display: block;
}
.panel ol {
  flex: 1;
  margin: 0;
  padding: 0;
  overflow: auto;
  overscroll-behavior: contain;
  list-style: none;
  outline-offset: -2px;
}
.panel li {
  padding: 12px 20px 16px;
  border-bottom: 1px solid var(--line);
}
.panel li.visited {
  box-shadow: inset 3px 0 var(--accent);
}
.panel li p {
  font-size: 14px;
  line-height: 21px;
  white-space: pre-line;
}
.panel mark {
  background: #ffe27a;
  color: #1b1b1b;
}
.entry-top {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 8px;
}
.stars {
  padding-top: 7px;
  color: var(--muted);
  white-space: nowrap;
}
.source {
  margin-top: 4px;
  font-size: 12px;
}
.close {
  flex: none;
  width: 28px;
  height: 28px;
  border-radius: 6px;
  color: var(--muted);
  font-size: 20px;
  text-align: center;
}
.close::before {
  content: "×" / "";
}
.close:hover {
  background: var(--raised);
}

.toast {
  inset: auto 0 20px;
  max-width: calc(100vw - 16px);
  margin: 0 auto;
  padding: 6px 6px 6px 12px;
  border: 1px solid var(--accent);
  border-radius: 12px;
  background: var(--ground);
  color: var(--ink);
  box-shadow: 0 8px 28px light-dark(#0003, #000a);
}
.toast:popover-open {
  display: flex;
  align-items: center;
  gap: 10px;
}
.toast .link {
  flex: none;
  min-height: 24px;
}
`;

  // extension/src/content/ui/hosts.js
  var shared;
  var scheme = "light";
  function sheet() {
    if (!shared) {
      shared = new CSSStyleSheet();
      const styles = [baseStyle, badgeStyle, detailsStyle, barStyle, buttonRowStyle, findingsStyle, panelStyle];
      shared.replaceSync(`.ui { color-scheme: ${scheme}; } ${styles.join("")}`);
    }
    return shared;
  }
  function stopPropagation(event) {
    event.stopPropagation();
  }
  function create(name) {
    const host = document.createElement(`reviewrank-${name}`);
    const root = host.attachShadow({ mode: "open" });
    const body = make("div", { class: `ui ${name}`, lang: t("language") });
    adoptedSheets(root).push(sheet());
    root.append(body);
    host.addEventListener("click", stopPropagation);
    host.addEventListener("keydown", stopPropagation);
    return { host, body };
  }
  function setScheme(wanted) {
    if (wanted === scheme) return;
    scheme = wanted;
    sheet().cssRules[0].style.colorScheme = scheme;
  }
  function putBefore(follower, host) {
    const isInUse = host.isConnected && host.shadowRoot?.querySelector("dialog:modal");
    if (host.nextElementSibling === follower || isInUse) return;
    const focused = host.shadowRoot?.activeElement;
    follower.before(host);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  // extension/src/content/ui/badge/notices.js
  var BY_FLAG = Object.entries({
    safety: "noticeSafety",
    "free-product": "noticeFreeProduct",
    "not-used-yet": "noticeNotUsedYet",
    "chatbot-wording": "noticeChatbot",
    "other-product": "noticeOtherProduct",
    duplicate: "noticeDuplicate",
    stuffing: "noticeStuffing",
    "unsupported-language": "noticeLanguage"
  });
  function noticesOf(review) {
    const keys = BY_FLAG.filter(([flag]) => has(review, flag)).map(([, key]) => key);
    return review.preview ? [...keys, "noticePreview"] : keys;
  }

  // extension/src/content/ui/badge/reasons.js
  var MOST_NAMED = 3;
  function covers(features) {
    const names = features.slice(0, MOST_NAMED).map(({ name }) => name);
    if (names.length === 1) return t("reasonMentions", names[0]);
    if (features.length > MOST_NAMED) names.push(tPlural("reasonMoreFeatures", features.length - MOST_NAMED));
    return t("reasonCovers", formatList(names));
  }
  function reasonsOf({ reason_codes, reasons, features }) {
    return reason_codes.map((code, i) => code === "features" ? covers(features) : tNamed("reason", code) || reasons[i]);
  }

  // extension/src/content/ui/badge/badge-details.js
  function section(key, content) {
    return make("div", { class: "section" }, make("div", { class: "label" }, t(key)), content);
  }
  function headline(helpfulness) {
    const score = Math.round(helpfulness);
    const fill = make("span", {});
    fill.style.width = `${score}%`;
    return make(
      "div",
      { class: "headline" },
      make("span", { class: "figure" }, String(score)),
      make("span", {}, t("scoreMeaning", formatPercent(Math.min(score, 99)))),
      make("span", { class: "meter" }, fill)
    );
  }
  function featureList({ features, language }) {
    const SIGNS = { negative: "−", positive: "+", neutral: "·" };
    const lines = Object.entries(SIGNS).flatMap(([polarity, sign]) => {
      const signed = features.filter((feature) => feature.polarity === polarity);
      return [...Map.groupBy(signed, ({ quote }) => quote)].map(
        ([quote, sharing]) => make(
          "li",
          {},
          make("b", { class: polarity, "aria-hidden": "true" }, sign),
          make(
            "span",
            {},
            make("b", { class: polarity }, formatList(sharing.map(({ name }) => name))),
            make("span", { class: "spoken" }, `: ${t(`polarity_${polarity}`)}`),
            " ",
            make("q", { dir: "auto", lang: language }, quote)
          )
        )
      );
    });
    return make("ul", { class: "features" }, ...lines);
  }
  function verdictRow(method, verdict, figure) {
    return [
      make("dt", {}, t(method), make("small", {}, t(`${method}Authors`))),
      make("dd", {}, verdict, make("small", {}, figure))
    ];
  }
  function verdicts(review) {
    const { gain, helpful, information, category, polarity } = review.score;
    const unhelpful = review.preview ? "verdictUnseen" : "verdictUnhelpful";
    return make(
      "dl",
      {},
      ...gain === null ? verdictRow("methodGain", t("verdictEnglishOnly"), "") : verdictRow(
        "methodGain",
        t(helpful ? "verdictHelpful" : unhelpful),
        t("gainFigure", formatNumber(gain, { minimumFractionDigits: 2, maximumFractionDigits: 2 }))
      ),
      ...verdictRow(
        "methodInfoRank",
        t(isPoorPreview(review) ? "verdictUnseen" : `verdict_${category}`),
        t(`informationFigure_${polarity}`, formatPercent(Math.floor(information)))
      )
    );
  }
  function badgeDetails(review) {
    const { helpfulness, features } = review.score;
    const unseen = review.preview && has(review, "no-details");
    const reasons = unseen ? [] : reasonsOf(review.score);
    return [
      headline(helpfulness),
      ...noticesOf(review).map(
        (key) => make("p", { class: "explained" }, make("b", {}, t("sentence", t(key))), " ", t(`${key}Help`))
      ),
      reasons.length > 0 && section("detailsReasons", make("ul", { class: "reasons" }, ...reasons.map((reason) => make("li", {}, reason)))),
      features.length > 0 && section("detailsFeatures", featureList(review.score)),
      section("detailsVerdicts", verdicts(review)),
      make("p", { class: "footnote" }, t("notGenuineness"))
    ].filter((part) => part !== false);
  }

  // extension/src/content/ui/badge/badge.js
  function categoryOf(review) {
    if (isPoorPreview(review) || has(review, "stuffing")) return "";
    return t(`category_${review.score.category}`);
  }
  function levelOf(review) {
    if (isLow(review)) return "low";
    return review.score.helpfulness < 66.5 ? "middle" : "high";
  }
  function createBadge() {
    const { host, body } = create("badge");
    const button = make("button", { type: "button", class: "pill", "aria-expanded": "false" });
    let review;
    let details;
    let drawn = "";
    function createDetails() {
      const element = make("div", {
        class: "details",
        popover: "auto",
        role: "group",
        tabindex: "0",
        "aria-label": t("detailsLabel")
      });
      element.addEventListener("beforetoggle", (event) => {
        button.ariaExpanded = String(
          /** @type {ToggleEvent} */
          event.newState === "open"
        );
        if (element.matches(":focus-within")) button.focus({ preventScroll: true });
      });
      body.addEventListener("focusout", ({ relatedTarget }) => {
        if (relatedTarget instanceof Node && !body.contains(relatedTarget)) element.togglePopover(false);
      });
      button.popoverTargetElement = element;
      button.after(element);
      return element;
    }
    body.addEventListener("click", (event) => {
      event.preventDefault();
      if (!button.contains(
        /** @type {Node} */
        event.target
      ) || !isRanked(review)) return;
      details ??= createDetails();
      details.replaceChildren(...badgeDetails(review));
      details.togglePopover();
    });
    function labelOf2(ranked, sort) {
      const score = Math.round(ranked.score.helpfulness);
      const category = categoryOf(ranked);
      const share2 = sort === "information" ? formatPercent(Math.floor(ranked.score.information)) : "";
      return { score, level: levelOf(ranked), detail: `${category} ${share2}`.trim() };
    }
    function update2(latest, sort) {
      const previous = review;
      review = latest;
      if (details?.matches(":popover-open") && previous.score !== latest.score && isRanked(latest)) {
        details.replaceChildren(...badgeDetails(latest));
      }
      const shown2 = isRanked(latest) ? labelOf2(latest, sort) : null;
      const notices = noticesOf(latest);
      const state = `${shown2?.score} ${shown2?.detail} ${notices}`;
      if (state === drawn) return;
      if (drawn) for (const old of body.querySelectorAll(shown2 ? ".notice" : ":scope > *")) old.remove();
      if (!shown2) details = void 0;
      drawn = state;
      if (shown2) {
        button.replaceChildren(
          make(
            "span",
            { class: `score ${shown2.level}` },
            make("span", { class: "word" }, `${t("usefulness")} `),
            make("b", {}, `${shown2.score}`)
          ),
          ...shown2.detail ? [make("span", { class: "category" }, shown2.detail)] : []
        );
        if (!button.parentNode) body.append(button);
      }
      for (const key of notices)
        body.append(make("span", { class: `notice ${key}`, title: t(key) }, make("span", { class: "word" }, t(key))));
    }
    return { host, update: update2, focus: () => button.focus({ preventScroll: true }) };
  }

  // extension/src/content/ui/badge/badge-manager.js
  function createBadgeManager(keepPlace) {
    const BATCH = 1e3;
    const badges = /* @__PURE__ */ new Map();
    const spares = [];
    let latestDraw = 0;
    function draw(review, placement, sort) {
      const badge = badges.get(review.element) ?? spares.pop() ?? createBadge();
      badges.set(review.element, badge);
      badge.update(review, sort);
      const { host } = badge;
      const isMoved = host.dataset.layout !== placement.layout;
      if (isMoved) host.dataset.layout = placement.layout;
      if (placement.gap) host.style.setProperty("--gap", placement.gap);
      if (placement.corner) host.dataset.corner = placement.corner;
      const { parent, at } = placement;
      if (host.parentNode === parent && !isMoved) return;
      if (at === "second") [...parent.children].find((child) => !isOurs(child))?.after(host);
      else parent[at === "last" ? "append" : "prepend"](host);
    }
    function removeAllBut(kept) {
      const elements = new Set(kept.map(({ element }) => element));
      for (const [element, { host }] of badges) {
        if (elements.has(element)) continue;
        host.remove();
        badges.delete(element);
      }
    }
    return {
      /** @param {number} count How many there will be in all. */
      prepare(count) {
        while (spares.length < Math.min(count - badges.size, BATCH)) spares.push(createBadge());
      },
      /**
       * @param {Ranking} ranking
       * @param {PageLayout["placements"]} placements
       */
      async show({ lists, sort }, placements) {
        const drawId = ++latestDraw;
        const wanted = lists.flatMap(({ reviews }) => reviews).filter(({ score, preview }) => score || preview).flatMap((review) => [review, ...(review.clones ?? []).map((element) => ({ ...review, element }))]);
        const placementOf = ({ element }) => (
          /** @type {BadgeSlot} */
          placements.get(element)
        );
        removeAllBut(wanted);
        const parentsWith = (wantedLayout) => wanted.map(placementOf).flatMap(({ layout, parent }) => layout === wantedLayout ? parent : []);
        set(
          "lowered",
          parentsWith("row").filter((parent) => parent instanceof Element)
        );
        const cornered = parentsWith("corner").map((parent) => parent instanceof ShadowRoot ? parent.host : parent);
        const unpositioned = without(
          ["positioned"],
          () => cornered.filter((box) => getComputedStyle(box).position === "static")
        );
        set("positioned", unpositioned);
        let made = 0;
        for (const review of wanted) {
          if (!badges.has(review.element) && made++ === BATCH) {
            made = 1;
            await nextTask();
          }
          if (drawId !== latestDraw) return;
          draw(review, placementOf(review), sort);
        }
        requestAnimationFrame(async () => {
          await nextTask();
          if (drawId !== latestDraw) return;
          const inFlow = [...badges].filter(([, { host }]) => host.dataset.layout !== "corner");
          keepPlace(() => makeRoom(inFlow.map(([element, { host }]) => ({ host, element }))));
        });
      },
      /**
       * Takes the shopper, and the keyboard's focus, to a review.
       * @param {HTMLElement} element
       */
      visit(element) {
        const RING = "2px solid #149a8c";
        const badge = badges.get(element);
        element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
        badge?.host.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
        badge?.focus();
        element.animate({ outline: [RING, RING, "2px solid transparent"], outlineOffset: ["2px", "2px"] }, 1800);
      },
      clear() {
        latestDraw++;
        removeAllBut([]);
      }
    };
  }

  // extension/src/shared/sort-choices.js
  function sortChoices() {
    const sorts = ["helpfulness", "information", "shop"];
    return sorts.map((sort) => ({ sort, label: t(`sort_${sort}`) }));
  }

  // extension/src/content/ui/layout/colour-scheme.js
  function detect(review) {
    const element = review.textElements.at(-1) ?? review.element;
    const text = lightness(getComputedStyle(element).color);
    const background = text > 0.4 && text < 0.7 ? backgroundOf(element) : 0.5;
    return text > background ? "dark" : "light";
  }
  function backgroundOf(element) {
    for (let box = (
      /** @type {Element | null} */
      element
    ); box; box = box.parentElement) {
      const colour = getComputedStyle(box).backgroundColor;
      const seeThrough = colour.startsWith("rgba") || colour.includes("/");
      if (!seeThrough) return lightness(colour);
    }
    return 1;
  }
  function lightness(colour) {
    const [first = 0, second = 0, third = 0] = (colour.match(/(?<=[( ])-?[\d.]+/g) ?? []).map(Number);
    if (colour.startsWith("ok")) return first;
    if (colour.startsWith("l")) return first / 100;
    return (0.3 * first + 0.59 * second + 0.11 * third) / (colour.startsWith("rgb") ? 255 : 1);
  }
  function probe(onChange) {
    const element = make("span", { class: "probe" });
    element.addEventListener("transitionend", onChange);
    return element;
  }

  // extension/src/content/ui/bar/button-row.js
  function createButtonRow({ name, title, onChoose }) {
    const note = make("span", { class: "muted note" });
    const more = makeButton({ class: "link more", "aria-expanded": "false" }, toggle);
    const row = make("div", { class: "entries" });
    const heading = make("div", { class: "heading" }, make("b", {}, title), " ", note, more);
    const element = make("div", { class: `button-row ${name}`, role: "group", "aria-label": title }, heading, row);
    let buttons = /* @__PURE__ */ new Map();
    function labelMore() {
      more.textContent = more.ariaExpanded === "true" ? t("showFewer") : t("showEvery", formatNumber(buttons.size));
    }
    function toggle() {
      more.ariaExpanded = String(element.classList.toggle("expanded"));
      labelMore();
    }
    function update2(entries, remark = "") {
      const focused = (
        /** @type {HTMLElement | null} */
        row.querySelector(":focus")
      );
      const previous = buttons;
      buttons = /* @__PURE__ */ new Map();
      for (const { key, attributes, content } of entries) {
        if (buttons.has(key)) continue;
        const button = previous.get(key) ?? makeButton({}, () => onChoose(key));
        for (const [attribute, value] of Object.entries(attributes)) button.setAttribute(attribute, value);
        button.replaceChildren(...content);
        const occupant = row.children.item(buttons.size);
        if (occupant !== button) row.insertBefore(button, occupant);
        buttons.set(key, button);
      }
      for (const [key, button] of previous) if (!buttons.has(key)) button.remove();
      note.textContent = remark;
      labelMore();
      if (!focused || focused.matches(":focus")) return;
      const successor = focused.isConnected ? focused : row.querySelector("[aria-pressed=true]") ?? row.firstChild;
      if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
    }
    return { element, update: update2 };
  }

  // extension/src/content/ui/bar/chips.js
  function createChips(onChoose) {
    const BAR_FROM = 5;
    const row = createButtonRow({
      name: "chips",
      title: t("chipsTitle"),
      onChoose: (name) => onChoose({ kind: "feature", name })
    });
    const toggle = makeButton({ class: "link chips-toggle" }, () => {
      isWanted = toggle.ariaExpanded !== "true";
      show(isWanted);
    });
    let isWanted;
    function show(isOpen) {
      toggle.ariaExpanded = String(isOpen);
      row.element.hidden = !isOpen;
    }
    function polarityBar({ reviews, positive, negative }) {
      const parts = Object.entries({ positive, neutral: reviews - positive - negative, negative }).filter(([, count]) => count > 0).map(([polarity, count]) => {
        const part = make("span", { class: polarity });
        part.style.flexGrow = String(count);
        return part;
      });
      return make("span", { class: "split" }, ...parts);
    }
    function countsOf(feature) {
      const { reviews, positive, negative } = feature;
      return make(
        "span",
        { class: "tallies", "aria-hidden": "true" },
        positive > 0 && make("b", { class: "positive" }, `+${formatNumber(positive)}`),
        reviews >= BAR_FROM && polarityBar(feature),
        negative > 0 && make("b", { class: "negative" }, `−${formatNumber(negative)}`),
        positive + negative === 0 && make("span", { class: "muted" }, formatNumber(reviews))
      );
    }
    function update2({ features, findings, selection, ranked }) {
      const chosen = selection?.topic.kind === "feature" ? selection.topic.name : null;
      const entries = features.toSorted((a, b) => b.reviews - a.reviews).map((feature) => {
        const { name, reviews, positive, negative } = feature;
        const counts = tPlural("chipCounts", reviews, formatNumber(positive), formatNumber(negative));
        return {
          key: name,
          attributes: { class: "chip", "aria-pressed": String(name === chosen), title: counts },
          content: [
            make("span", { class: "name" }, name),
            countsOf(feature),
            make("span", { class: "spoken" }, counts)
          ]
        };
      });
      row.update(entries, tPlural("chipsScope", ranked.length));
      toggle.hidden = features.length === 0;
      toggle.textContent = tPlural("chipsToggle", features.length);
      show(features.length > 0 && (isWanted ?? (findings.length === 0 || chosen !== null)));
    }
    return { element: row.element, toggle, update: update2 };
  }

  // extension/src/content/ui/bar/findings.js
  function headlineOf(mentions) {
    const known2 = [...navigator.languages, document.documentElement.lang].map((tag) => tag.split("-")[0]);
    return mentions.find(({ review }) => known2.includes(review.score.language)) ?? mentions[0];
  }
  function entry({ polarity, safety, mentions }, topic) {
    const { quote, review } = headlineOf(mentions);
    const isChosen = topic?.kind === "finding" && topic.polarity === polarity && mentions.some((other) => other.quote === topic.quote);
    return {
      key: quote,
      attributes: { class: safety ? "finding safety" : "finding", "aria-pressed": String(isChosen), title: quote },
      content: [
        make("span", { class: "spoken" }, safety && t("pick_safety")),
        make(
          "span",
          { class: "quote", dir: "auto", lang: review.score.language },
          quote.replace(/(?<!\.)[.,;。、，]$/, "")
        ),
        " ",
        make("span", { class: "count" }, tPlural("findingCount", mentions.length)),
        make("span", { class: "short-count", "aria-hidden": "true" }, formatNumber(mentions.length))
      ]
    };
  }
  function createFindings(onChoose) {
    const sides = (
      /** @type {const} */
      ["negative", "positive"].map((polarity) => ({
        polarity,
        row: createButtonRow({
          name: `side ${polarity}-side`,
          title: t(`findings_${polarity}`),
          onChoose: (quote) => onChoose({ kind: "finding", polarity, quote })
        })
      }))
    );
    const element = make("div", { class: "findings" }, ...sides.map(({ row }) => row.element));
    function update2({ findings, selection }) {
      element.hidden = findings.length === 0;
      for (const { polarity, row } of sides) {
        const own = findings.filter((finding) => finding.polarity === polarity);
        row.update(
          own.map((finding) => entry(finding, selection?.topic)),
          own.length > 0 ? "" : t(`findingsNone_${polarity}`)
        );
      }
    }
    return { element, update: update2 };
  }

  // extension/src/content/ui/bar/gather-control.js
  function describe({ phase, added, ending, most }) {
    if (phase === "idle") return "";
    if (phase === "returning") return t("gatherReturning");
    if (phase === "gathering") return added > 0 ? t("gatherProgress", formatNumber(added)) : t("gatherStarting");
    const why = ending === "full" ? t("gatherEnd_full", formatNumber(most)) : tNamed("gatherEnd", ending ?? "");
    return added > 0 ? `${tPlural("gatherAdded", added)} ${why}` : why;
  }
  function createGatherControl({ onGather, onStopGathering }) {
    let isBusy = false;
    const button = make("button", { type: "button", class: "gather" });
    button.addEventListener("click", ({ detail }) => {
      if (detail <= 1) (isBusy ? onStopGathering : onGather)();
    });
    const text = make("span", { "aria-live": "polite" });
    const link = make("a", { class: "link", target: "_blank" });
    const line = make("div", { class: "gathering", tabindex: "-1" }, text, " ", link);
    function update2(gathering) {
      const { phase, ending, url, isOffered, most } = gathering;
      const wasBusy = isBusy;
      isBusy = phase === "gathering" || phase === "returning";
      const hasFocus = button.matches(":focus") || wasBusy && document.activeElement === document.body && isOnScreen(button);
      const status = describe(gathering);
      if (text.textContent !== status) text.textContent = status;
      line.classList.toggle("active", status !== "");
      line.classList.toggle(
        "halted",
        ending !== null && !["complete", "button-elsewhere", "full", "stopped"].includes(ending)
      );
      link.hidden = url === null;
      link.href = url ?? "";
      link.textContent = url ? t("gatherOpenPage") : "";
      button.textContent = t(isBusy ? "gatherStop" : "gather");
      button.title = isBusy ? "" : t("gatherHelp", formatNumber(most));
      button.ariaDisabled = String(phase === "returning");
      button.hidden = !isBusy && !isOffered;
      if (hasFocus) (button.hidden ? line : button).focus({ preventScroll: true });
    }
    return { button, line, update: update2 };
  }

  // extension/src/content/ui/bar/page-summary.js
  function pageSummary({ reviews, ranked, criticalUrl: criticalUrl2 }) {
    function mayBeCritical(review) {
      if (review.rating !== null) return isCritical(review);
      return review.preview || review.text !== "" && review.score?.polarity !== "positive";
    }
    const foreign = reviews.filter((review) => has(review, "unsupported-language")).length;
    const noneCritical = ranked.length > 0 && !reviews.some(mayBeCritical);
    return {
      count: ranked.length > 0 ? tPlural("ranked", ranked.length) : t("rankedNone"),
      remarks: [
        foreign > 0 && tPlural("foreign", foreign),
        areLowAndClose(ranked) && t("littleToChoose"),
        noneCritical && t("noneCritical")
      ].filter((remark) => remark !== false),
      // The address comes from the shop's page, so it may be a script.
      link: noneCritical && criticalUrl2 && /^https?:/i.test(criticalUrl2) ? criticalUrl2 : null
    };
  }

  // extension/src/content/ui/bar/picks.js
  function createPicks(onChoose) {
    const REST = /(?<=^.{140}\S{0,20})\s.*/su;
    let reviews = /* @__PURE__ */ new Map();
    const row = createButtonRow({
      name: "picks",
      title: t("picksTitle"),
      onChoose: (key) => onChoose(
        /** @type {PlainReview} */
        reviews.get(key)
      )
    });
    function reasonFor({ why, adds = [] }, isFirst) {
      if (why !== "coverage") return t(`pick_${why}`);
      if (adds.length === 0) return t("pickUseful");
      if (adds.length === 1) return t(isFirst ? "pickCoversFeature" : "pickAddsFeature", adds[0]);
      return tPlural(isFirst ? "pickCovers" : "pickAdds", adds.length);
    }
    function excerptOf({ review: { title, text }, quote }) {
      const hasOwnTitle = title && !text.startsWith(title.replace(/[.…]+$/, ""));
      return quote ?? (hasOwnTitle ? `${title} · ${text}` : text).slice(0, 200).replace(REST, "…").replace(/ · $/, "");
    }
    function update2({ picks }) {
      const firstCovering = picks.find(({ why }) => why === "coverage");
      const entries = picks.map((pick) => {
        const { rating, score } = pick.review;
        const stars = rating !== null && make("span", { class: "muted" }, t("stars", formatNumber(rating)));
        const excerpt = excerptOf(pick);
        return {
          key: contentOf(pick.review),
          attributes: { class: `pick ${pick.why}`, title: excerpt },
          content: [
            make("span", { class: "why" }, make("span", {}, reasonFor(pick, pick === firstCovering)), " ", stars),
            make("span", { class: "excerpt spoken", lang: score.language }, excerpt)
          ]
        };
      });
      reviews = new Map(picks.toReversed().map(({ review }) => [contentOf(review), review]));
      row.update(entries);
      row.element.hidden = picks.length === 0;
    }
    return { element: row.element, update: update2 };
  }

  // extension/src/content/ui/bar/question-field.js
  var LONGEST_QUESTION = 200;
  var FILL = "position: absolute; inset: 0; width: 100%; height: 100%; box-sizing: border-box; margin: 0; border: 0;";
  function createInput() {
    const input = make("input", {
      type: "text",
      role: "searchbox",
      dir: "auto",
      "aria-label": t("ask"),
      title: t("askHelp"),
      maxlength: String(LONGEST_QUESTION),
      enterkeyhint: "search",
      autocomplete: "off",
      spellcheck: "false"
      // Some browsers check spelling on their makers' servers.
    });
    input.style.cssText = `${FILL} padding: 0 10px 0 28px; outline: 0; background: none; font: 13px system-ui, sans-serif;`;
    return input;
  }
  function createQuestionField(onAsk) {
    const hint = make("span", { class: "hint", "aria-hidden": "true" }, t("ask"));
    const holder = make("span", { class: "holder" });
    const element = make("div", { class: "ask", role: "search" }, hint, holder);
    const root = holder.attachShadow({ mode: "closed", delegatesFocus: true });
    const frame = make("iframe", { title: t("ask"), "data-reviewrank-question": "" });
    frame.style.cssText = `${FILL} color-scheme: light;`;
    let input;
    let typed = "";
    let asked = null;
    function show(text) {
      typed = text;
      hint.hidden = text !== "";
      if (!input) return;
      if (input.value !== text) input.value = text;
      if (text !== "") input.style.color = getComputedStyle(element).color;
    }
    function ask() {
      const question = typed.trim() || null;
      if (question !== null || asked !== null) onAsk(question);
    }
    function onKey({ key, isComposing }) {
      if (isComposing || key !== "Enter" && key !== "Escape") return;
      if (key === "Escape") show("");
      ask();
    }
    function fill(page) {
      const own = createInput();
      input = own;
      own.addEventListener("keydown", onKey);
      own.addEventListener("input", () => {
        show(own.value);
        if (typed === "") ask();
      });
      own.addEventListener("focus", () => {
        own.style.color = getComputedStyle(element).color;
        element.classList.add("focused");
      });
      own.addEventListener("blur", () => element.classList.remove("focused"));
      page.title = t("ask");
      page.documentElement.lang = t("language");
      page.body.append(own);
      page.defaultView?.addEventListener("focus", () => own.focus());
      page.defaultView?.addEventListener("pagehide", () => {
        input = void 0;
        element.classList.remove("focused");
      });
      show(typed);
    }
    frame.addEventListener("load", () => {
      element.hidden = !frame.contentDocument;
      if (frame.contentDocument) fill(frame.contentDocument);
    });
    return {
      element,
      focus: () => input?.focus(),
      /** @param {string | null} question The one in force. */
      update(question) {
        show(question === null && asked === typed.trim() ? "" : typed);
        asked = question;
        if (!frame.parentNode) requestAnimationFrame(() => nextTask().then(() => frame.parentNode ?? root.append(frame)));
      }
    };
  }

  // extension/src/content/ui/bar/sample-line.js
  var formatAverage = (stars) => formatNumber(stars, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  function sampleLine(sample) {
    if (!sample) return "";
    const { count, filtered, rated, overall } = sample;
    const share2 = overall?.lowShare == null ? null : formatPercent(100 * overall.lowShare);
    if (filtered > 0) {
      const warning = filtered === count ? t("sampleFilteredAll") : t("sampleFilteredSome", formatNumber(filtered), formatNumber(count));
      if (!overall) return warning;
      return `${warning} ${share2 ? t("overallLow", share2) : t("overallAverage", formatAverage(overall.average))}`;
    }
    if (!rated || !overall) return "";
    const average = formatAverage(rated.average);
    return share2 ? tPlural("sampleLow", rated.count, average, share2) : tPlural("sampleAverage", rated.count, average, formatAverage(overall.average));
  }

  // extension/src/content/ui/bar/bar.js
  function createBar(actions) {
    const { host, body } = create("bar");
    const logo = make("span", { class: "logo", title: t("extensionName") });
    const count = make("b", {});
    const remarks = make("span", { class: "muted" });
    const critical = make("a", { class: "link", target: "_top" });
    const readAll = makeButton({ class: "link read-all", "aria-haspopup": "dialog" }, actions.onPanel);
    const elsewhere = make("span", { class: "muted" }, " · ", readAll);
    const sample = make("span", { class: "sample muted" });
    const trust = make("div", { class: "trust" }, sample, " ", critical);
    const gather = createGatherControl(actions);
    const field = createQuestionField(actions.onAsk);
    const findings = createFindings(actions.onTopic);
    const picks = createPicks(actions.onVisit);
    const chips = createChips(actions.onTopic);
    const sorts = sortChoices().map(({ sort, label }) => makeButton({ value: sort }, () => actions.onSort(sort), label));
    const sortGroup = make("div", { class: "sorts", role: "group", "aria-label": t("sortLabel") }, ...sorts);
    const fold = makeButton({ class: "fold", role: "switch" }, actions.onFold);
    const fixedText = make("span", { class: "muted" });
    const openPanel = makeButton({ class: "open-panel", "aria-haspopup": "dialog" }, actions.onPanel, t("openPanel"));
    const fixed = make("div", { class: "fixed" }, openPanel, fixedText);
    const controls = make("div", { class: "controls" }, sortGroup, fold, fixed, chips.toggle);
    const filterText = make("span", { role: "status" });
    const leave = makeButton({ class: "link" }, leaveTopic);
    const filter = make("div", { class: "filter" }, filterText, " ", leave);
    function leaveTopic() {
      const chosen = (
        /** @type {HTMLElement | null} */
        body.querySelector(".entries > [aria-pressed=true]")
      );
      (chosen ?? field).focus();
      actions.onTopic(null);
    }
    body.role = "group";
    body.ariaLabel = t("extensionName");
    body.append(
      make(
        "div",
        { class: "top" },
        make("div", { class: "summary" }, logo, make("div", {}, count, remarks)),
        gather.button,
        field.element,
        trust
      ),
      gather.line,
      findings.element,
      picks.element,
      controls,
      chips.element,
      filter
    );
    host.shadowRoot?.append(probe(actions.onTheme));
    function updateTop(state) {
      const summary = pageSummary(state);
      logo.classList.toggle("busy", state.isSlow);
      count.textContent = state.isSlow ? t("tabWorking") : summary.count;
      remarks.textContent = ["", ...summary.remarks].join(" · ");
      critical.hidden = summary.link === null;
      critical.href = summary.link ?? "";
      critical.textContent = t(state.criticalNeedsSignIn ? "criticalLinkSignIn" : "criticalLink");
      readAll.textContent = tPlural("elsewhere", state.elsewhere.length);
      if (state.elsewhere.length === 0) elsewhere.remove();
      else if (!elsewhere.parentNode) count.after(elsewhere);
      sample.textContent = sampleLine(state.more.sampleOf(state.reviews));
      trust.hidden = sample.textContent === "" && summary.link === null;
      gather.update(state.more.gathering);
      field.update(state.question);
    }
    function updateControls({ reviews, movable, selection, sort, foldable, ...state }) {
      const isAllFixed = movable.length === 0;
      const fixedCount = reviews.length - movable.length - state.elsewhere.length;
      sortGroup.hidden = isAllFixed;
      fold.hidden = isAllFixed;
      fixed.hidden = fixedCount === 0;
      fixedText.textContent = isAllFixed ? t("fixedAll") : tPlural("fixedSome", fixedCount);
      const isAsking = selection?.topic.kind === "question";
      const isByRelevance = isAsking && selection.marks.size > 0;
      for (const button of sorts) button.ariaPressed = String(button.value === sort && !isByRelevance);
      const isFolding = state.fold && (!selection || isAsking);
      fold.ariaChecked = String(state.fold);
      fold.textContent = foldable === 0 ? t("foldNone") : tPlural(isFolding ? "folded" : "foldOffer", foldable);
    }
    function updateFilter({ selection, hasQuestionFailed }) {
      const status = selection ? describeSelection(selection) : hasQuestionFailed ? t("askFailed") : "";
      if (filterText.textContent !== status) filterText.textContent = status;
      filter.classList.toggle("active", status !== "");
      leave.hidden = !selection;
      leave.textContent = t(selection?.topic.kind === "question" ? "askClear" : "showAll");
    }
    function update2(state) {
      body.classList.toggle("unranked", state.ranked.length === 0);
      updateTop(state);
      for (const part of [findings, picks, chips]) part.update(state);
      updateControls(state);
      updateFilter(state);
    }
    return { host, update: update2 };
  }

  // extension/src/content/ui/layout/badge-placement.js
  function badgePlacements(reviews) {
    const CLOSED = "a, button, label, summary, details, ul, ol, dl, p";
    const known2 = /* @__PURE__ */ new Map();
    function measure(box) {
      const { display, flexDirection, flexWrap, gridAutoFlow, columnGap } = getComputedStyle(box);
      if (display.endsWith("grid")) return { layout: gridAutoFlow.startsWith("column") ? "cell" : "grid" };
      if (!display.endsWith("flex") || flexDirection.startsWith("column")) return { layout: "block" };
      if (flexWrap !== "nowrap") return { layout: "wrap" };
      return { layout: "row", gap: columnGap === "normal" ? "0px" : columnGap };
    }
    function layoutOf(box, path2) {
      const layout = known2.get(path2) ?? measure(box);
      known2.set(path2, layout);
      return layout;
    }
    function isWrapper(parent) {
      let count = 0;
      for (let child = parent.firstElementChild; child && count < 2; child = child.nextElementSibling) {
        if (!isOurs(child)) count++;
      }
      return count === 1;
    }
    function aroundBody({ textElements }, top2) {
      const body = textElements.at(-1);
      const around = [];
      if (body && body !== top2 && top2.contains(body)) {
        for (let box = body.parentElement; box && box !== top2; box = box.parentElement) around.unshift(box);
      }
      return around;
    }
    return reviews.map((review) => {
      const { element } = review;
      let path2 = `${element.parentElement?.className}>${element.localName}.${element.className}`;
      let placement = { parent: element.shadowRoot ?? element, ...layoutOf(element, path2) };
      for (const box of aroundBody(review, placement.parent)) {
        const inColumns = placement.layout === "row" || placement.layout === "cell";
        if (!(inColumns || isWrapper(placement.parent)) || box.matches(CLOSED) || box.shadowRoot) break;
        path2 += `>${box.localName}.${box.className}`;
        placement = { parent: box, ...layoutOf(box, path2) };
      }
      return placement;
    });
  }

  // extension/src/content/ui/layout/trial.js
  var SHAPE = ["display", "float", "position", "order", "grid-area", "font-size", "font-weight", "color", "width"];
  var SPACING = [
    "margin-top",
    "margin-bottom",
    "padding-top",
    "padding-bottom",
    "border-top-width",
    "border-bottom-width"
  ];
  function disturbs(parent, follower, { spacing }) {
    const properties = spacing ? [...SHAPE, ...SPACING] : SHAPE;
    const styles = [...parent.children].filter((child) => !isOurs(child)).map((child) => getComputedStyle(child));
    const snapshot = () => styles.map((style) => properties.map((name) => style.getPropertyValue(name))).join();
    const before = snapshot();
    const trial = document.createElement("reviewrank-trial");
    trial.style.setProperty("display", "none", "important");
    parent.insertBefore(trial, follower);
    const after = snapshot();
    trial.remove();
    return after !== before;
  }

  // extension/src/content/ui/layout/bar-placement.js
  var CAROUSEL_DEPTH = 3;
  var TALLEST_LEAD = 200;
  var MOST_STEPS_BACK = 3;
  var isPositional = /* @__PURE__ */ new WeakMap();
  function stacks(element) {
    if (element.matches("ul, ol, dl, [role=list], [role=feed], [role=table], [role=rowgroup]")) return false;
    const { display, flexDirection, columnCount } = getComputedStyle(element);
    if (display === "contents") return stacks(parentOf(element) ?? document.body);
    if (display.endsWith("flex")) return flexDirection === "column";
    return columnCount === "auto" && !/grid|^table(?!-cell)/.test(display);
  }
  function withArrows(frame) {
    const wrapper = frame.parentElement;
    if (!wrapper || wrapper === document.body) return frame;
    const others = [...wrapper.children].filter((child) => child !== frame && !isOurs(child));
    const floating = others.map((child) => getComputedStyle(child)).every(({ position, display }) => position === "absolute" || display === "none");
    return floating ? withArrows(wrapper) : frame;
  }
  function frameOf(track) {
    let element = track;
    for (let depth = 0; element && element !== document.body && depth <= CAROUSEL_DEPTH; depth++) {
      if (getComputedStyle(element).overflowX !== "visible") return withArrows(element);
      element = parentOf(element);
    }
    return track;
  }
  function previousOf(element) {
    const previous = element.previousElementSibling;
    return previous && isOurs(previous) ? previous.previousElementSibling : previous;
  }
  function isSafeBefore(follower) {
    const previous = previousOf(follower);
    if (previous && (previous.matches("button, [aria-expanded]") || getComputedStyle(previous).cursor === "pointer")) {
      return false;
    }
    const parent = (
      /** @type {Element | ShadowRoot} */
      follower.parentNode
    );
    if (!isPositional.has(follower)) isPositional.set(follower, disturbs(parent, follower, { spacing: false }));
    return !isPositional.get(follower);
  }
  function barPlacement(list) {
    const cards = new Set(list.reviews.map(({ element }) => (
      /** @type {Element} */
      element
    )));
    const children = [...list.container.children].filter((child) => !isOurs(child));
    const first = children.find((child) => cards.has(child) || list.rows.includes(child)) ?? list.reviews[0].element;
    const container = parentOf(first);
    if (!container || container === document.body || container.localName === "details") return first;
    const { float, display } = getComputedStyle(first);
    const sideBySide = float !== "none" || display.startsWith("inline-");
    const canHoldBar = stacks(container) && !sideBySide && !list.fixed;
    const lead = children.slice(0, children.indexOf(first)).reduce((sum2, child) => sum2 + child.clientHeight, 0);
    if (canHoldBar && lead > TALLEST_LEAD && isSafeBefore(first)) return first;
    const sideways = sideBySide || isCarousel(list) || /flex|grid/.test(getComputedStyle(container).display);
    let follower = sideways && !canHoldBar ? frameOf(container) : container;
    follower = follower.closest(".slick-slider, .owl-carousel") ?? follower;
    for (let parent = parentOf(follower); parent && parent !== document.body && !stacks(parent); ) {
      follower = parent;
      parent = parentOf(follower);
    }
    let earlier = follower;
    for (let step = 0; step <= MOST_STEPS_BACK && earlier !== document.body; step++) {
      if (isSafeBefore(earlier)) return earlier;
      earlier = previousOf(earlier) ?? parentOf(earlier) ?? document.body;
    }
    return follower;
  }

  // extension/src/content/ui/layout/corner-placement.js
  var SIZE = { width: 48, height: 28 };
  var CORNERS = (
    /** @type {const} */
    [
      "top right",
      "bottom right",
      "top left",
      "bottom left",
      "top center",
      "bottom center"
    ]
  );
  var positions = /* @__PURE__ */ new WeakMap();
  function visibleBox(element) {
    const children = [...element.children].filter((child) => !isOurs(child));
    const { display, backgroundColor, borderTopWidth } = getComputedStyle(element);
    if (/^table-row/.test(display) && children.length > 0) return visibleBox(children[children.length - 1]);
    const isBare2 = backgroundColor === "rgba(0, 0, 0, 0)" && borderTopWidth === "0px" && display !== "table-cell";
    const [only] = children;
    const wraps = children.length === 1 && only.childElementCount > 0 && !only.shadowRoot && !only.matches("a, button, details, ul, ol, p");
    return isBare2 && wraps ? visibleBox(only) : element;
  }
  function emptiestCorner(box) {
    const range = document.createRange();
    function inkOf(node) {
      if (node instanceof Element) {
        return node.matches("button, input, img, svg, video") ? [...node.getClientRects()] : childrenOf(node).flatMap(inkOf);
      }
      range.selectNodeContents(node);
      return [...range.getClientRects()];
    }
    const ink = childrenOf(box).flatMap(inkOf);
    const frame = box.getBoundingClientRect();
    const covered = CORNERS.map((corner) => {
      const top2 = corner.startsWith("top") ? frame.top : frame.bottom - SIZE.height;
      const share2 = corner.endsWith("left") ? 0 : corner.endsWith("right") ? 1 : 0.5;
      const left = frame.left + share2 * (frame.width - SIZE.width);
      let area = 0;
      for (const rect of ink) {
        const across = Math.min(rect.right, left + SIZE.width) - Math.max(rect.left, left);
        const down = Math.min(rect.bottom, top2 + SIZE.height) - Math.max(rect.top, top2);
        area += Math.max(0, across) * Math.max(0, down);
      }
      return area;
    });
    return CORNERS[covered.indexOf(Math.min(...covered))];
  }
  function harmlessPosition(parent) {
    const [first = null, second = null] = [...parent.children].filter((child) => !isOurs(child));
    if (!disturbs(parent, null, { spacing: true })) return "last";
    return disturbs(parent, first, { spacing: true }) ? second ? "second" : "last" : "first";
  }
  function cornerPlacements(container, cards) {
    const boxes = cards.map(visibleBox);
    const at = positions.get(container) ?? harmlessPosition(boxes[0].shadowRoot ?? boxes[0]);
    positions.set(container, at);
    return boxes.map((box) => ({ parent: box.shadowRoot ?? box, layout: "corner", corner: emptiestCorner(box), at }));
  }

  // extension/src/content/ui/layout/measure-page.js
  var positions2 = /* @__PURE__ */ new WeakMap();
  function placementsIn({ container, reviews, fixed }) {
    if (fixed) {
      const cards = reviews.flatMap(({ element, clones = [] }) => [element, ...clones]);
      return cornerPlacements(container, cards).map((placement, index) => [cards[index], placement]);
    }
    const placements = badgePlacements(reviews);
    const { parent } = placements[0];
    if (!positions2.has(container)) {
      positions2.set(container, disturbs(parent, parent.firstElementChild, { spacing: false }) ? "last" : "first");
    }
    const at = positions2.get(container) ?? "first";
    return placements.map((placement, index) => [
      reviews[index].element,
      { ...placement, at: placement.layout === "cell" ? "last" : at }
    ]);
  }
  function measurePage(lists) {
    const list = mainList(lists);
    const sample = list?.reviews.find(({ text }) => text) ?? list?.reviews[0];
    return {
      placements: new Map(lists.flatMap(placementsIn)),
      head: list && sample && { follower: barPlacement(list), scheme: detect(sample) }
    };
  }
  function mainList(lists) {
    const inSight = lists.filter(({ reviews }) => reviews.some(({ shown: shown2 }) => shown2));
    const sizes = inSight.map(
      ({ reviews }) => reviews.filter(({ title, text, shown: shown2 }) => shown2 && (title || text)).length
    );
    const longest = Math.max(...sizes);
    return inSight.find((_, index) => sizes[index] * 3 >= longest);
  }

  // extension/src/content/ui/new-reviews.js
  function createNewReviewsNotice(onVisit) {
    const text = make("span", {});
    const spoken = make("span", { class: "spoken", "aria-live": "polite" });
    const visit = makeButton({ class: "link" }, visitNext);
    const close = makeButton({ class: "close", "aria-label": t("close") }, hide);
    const toast = make("div", { class: "toast", popover: "manual" }, make("span", { class: "logo" }), text, visit, close);
    const element = make("div", { class: "ui", lang: t("language") }, toast, spoken);
    let seen = /* @__PURE__ */ new Set();
    let announced = [];
    let cards = /* @__PURE__ */ new Map();
    let visited = 0;
    const inSight = /* @__PURE__ */ new Set();
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) inSight[isIntersecting ? "add" : "delete"](target);
        if (inSight.size === 0) hide();
      },
      { rootMargin: "100% 0px" }
    );
    function hide() {
      announced = [];
      spoken.textContent = "";
      observer.disconnect();
      inSight.clear();
      if (toast.matches(":popover-open")) toast.hidePopover();
    }
    function visitNext() {
      const card = cards.get(announced[visited++]);
      text.textContent = t("newPosition", formatNumber(visited), formatNumber(announced.length));
      visit.textContent = t("newNext");
      if (visited >= announced.length) hide();
      if (card) onVisit(card);
    }
    function update2(lists) {
      const shown2 = lists.flatMap(({ reviews: reviews2 }) => reviews2).filter((review) => review.shown);
      const movable = lists.filter(({ fixed }) => !fixed);
      const reviews = movable.flatMap((list) => list.reviews).filter(({ element: element2 }) => element2.checkVisibility());
      cards = new Map(reviews.map((review) => [openingOf(review), review.element]));
      const added = [...cards.keys()].filter((opening) => !seen.has(opening));
      const isNewPage = added.length === cards.size;
      seen = seen.union(new Set(shown2.map(openingOf)));
      if (isNewPage || announced.some((opening) => !cards.has(opening))) hide();
      if (isNewPage || added.length === 0) return;
      const above = added.filter((opening) => (cards.get(opening)?.getBoundingClientRect().bottom ?? 1) <= 0).length;
      hide();
      if (above === 0 || !element.isConnected) return;
      announced = added;
      visited = 0;
      visit.textContent = t(added.length === 1 ? "newOnly" : "newFirst");
      toast.showPopover();
      text.textContent = above === added.length ? tPlural("newAllAbove", above) : tPlural("newSomeAbove", added.length, formatNumber(above));
      for (const { container } of movable) observer.observe(container instanceof ShadowRoot ? container.host : container);
      spoken.textContent = text.textContent;
    }
    return {
      element,
      update: update2,
      reset() {
        hide();
        seen = /* @__PURE__ */ new Set();
      }
    };
  }

  // extension/src/content/ui/panel/panel-entry.js
  function withMarks(text, marks) {
    const edges = [0, ...marks ? findMarks(text, marks).flat() : []];
    return edges.map((edge, i) => text.slice(edge, edges[i + 1])).map((part, i) => i % 2 ? make("mark", {}, part) : part);
  }
  function panelEntry(review, sort, marks, isElsewhere) {
    const { title, text, rating, date } = review;
    const source = [
      date && make("bdi", {}, date),
      date && isElsewhere ? " · " : null,
      isElsewhere && t("fromAnotherPage")
    ];
    const lang = review.score?.language ?? "";
    const badge = createBadge();
    badge.update(review, sort);
    const stars = rating === null ? null : formatNumber(rating);
    const element = make(
      "li",
      {},
      make(
        "div",
        { class: "entry-top" },
        make("div", {}, badge.host),
        stars !== null && make("span", { class: "stars", role: "img", "aria-label": t("starsSpoken", stars) }, t("stars", stars))
      ),
      title && make("h3", { dir: "auto", lang }, ...withMarks(title, marks)),
      text && make("p", { dir: "auto", lang }, ...withMarks(text, marks)),
      source.some(Boolean) && make("div", { class: "source muted" }, ...source.map((part) => part || null))
    );
    return {
      element,
      visit() {
        element.classList.add("visited");
        element.scrollIntoView({ block: "start", behavior: "instant" });
        badge.focus();
      }
    };
  }

  // extension/src/content/ui/panel/panel.js
  function createPanel() {
    let summary;
    let sort = "helpfulness";
    let topic = null;
    let entries = /* @__PURE__ */ new Map();
    const title = make("h2", { id: "panel-title" });
    const sorts = sortChoices().filter((choice) => choice.sort !== "shop").map(
      (choice) => makeButton(
        { value: choice.sort },
        () => choose(choice.sort, topic?.kind === "question" ? null : topic),
        choice.label
      )
    );
    const filterText = make("span", { role: "status" });
    const showAll = makeButton({ class: "link" }, leaveTopic, t("showAll"));
    const filter = make("div", { class: "filter active" }, filterText, " ", showAll);
    const list = make("ol", { tabindex: "0", "aria-labelledby": "panel-title" });
    const dialog = make(
      "dialog",
      { class: "panel", "aria-labelledby": "panel-title" },
      make(
        "div",
        { class: "panel-top" },
        make("span", { class: "logo", title: t("extensionName") }),
        title,
        makeButton({ class: "close", "aria-label": t("close") }, () => dialog.close()),
        make("div", { class: "sorts", role: "group", "aria-label": t("sortLabel") }, ...sorts)
      ),
      filter,
      list
    );
    dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
    dialog.addEventListener("close", () => dialog.open || list.replaceChildren());
    function draw() {
      const selection = selectTopic(topic, summary);
      const isAsking = selection?.topic.kind === "question";
      const order = isAsking && selection.marks.size > 0 ? "relevance" : sort;
      const wanted = summary.reviews.filter(
        (review) => (review.title || review.text) && (!selection || isAsking || selection.marks.has(review))
      );
      entries = new Map(
        sortReviews(wanted, order).map((review) => [
          review,
          panelEntry(review, sort, selection?.marks.get(review), summary.elsewhere.includes(review))
        ])
      );
      list.replaceChildren(...[...entries.values()].map(({ element }) => element));
      title.textContent = tPlural("ranked", summary.ranked.length);
      for (const button of sorts) button.ariaPressed = String(button.value === order);
      filter.hidden = !selection;
      showAll.hidden = isAsking;
      filterText.replaceChildren(selection ? describeSelection(selection) : "");
      if (selection?.topic.kind === "finding")
        filterText.prepend(make("b", { class: "quote", dir: "auto" }, selection.topic.quote));
    }
    function choose(wantedSort, wantedTopic) {
      sort = wantedSort === "shop" ? "helpfulness" : wantedSort;
      topic = wantedTopic;
      draw();
      list.scrollTop = 0;
    }
    function leaveTopic() {
      choose(sort, null);
      list.focus();
    }
    const signatureOf = (some) => some.map((review) => `${review.score?.helpfulness} ${review.score?.answer} ${contentOf(review)}`).sort().join();
    return {
      element: make("div", { class: "ui", lang: t("language") }, dialog),
      /**
       * @param {PanelContent} latest
       * @param {{ sort: Sort, topic?: Topic | null, review?: PlainReview }} options A topic brings forward the reviews
       *   that speak of it. A review, which is one of those in `latest`, is where it opens.
       */
      open(latest, options) {
        summary = latest;
        dialog.close();
        dialog.showModal();
        choose(options.sort, options.topic ?? null);
        const entry2 = options.review && entries.get(options.review);
        if (entry2) entry2.visit();
        else list.focus();
      },
      /** @param {PanelContent} latest A carousel that turns behind the panel brings the same reviews in another order. */
      update(latest) {
        if (!dialog.matches(":modal")) dialog.close();
        if (!dialog.open || signatureOf(latest.reviews) === signatureOf(summary.reviews)) return;
        const { scrollTop } = list;
        const hadFocus = list.matches(":focus-within");
        summary = latest;
        draw();
        list.scrollTop = scrollTop;
        if (hadFocus) list.focus();
      },
      close: () => dialog.close()
    };
  }

  // extension/src/shared/problem-advice.js
  var COMMAND = /`reviewrank(?=[ `])/g;
  var isCommandOnPath = () => t("command") === "reviewrank";
  var withCommands = (message) => formatCode(message.replace(COMMAND, () => `\`${t("command")}`));
  function problemAdvice({ kind, port, detail }) {
    const key = {
      "not-running": "problemNotRunning",
      "port-taken": "problemPortTaken",
      "version-mismatch": "problemVersion",
      "damaged-model": "problemModel",
      slow: "problemSlow",
      asleep: "problemAsleep",
      failed: "problemFailed"
    }[kind];
    const portOption = port === defaults.port ? "" : ` --port ${port}`;
    const advice = t(`${key}Advice`, portOption, detail ?? "", chrome.runtime.getManifest().version);
    const isPrivate = location.href.startsWith(chrome.runtime.getURL(""));
    const isWithheld = !isPrivate && !isCommandOnPath() && advice.search(COMMAND) >= 0;
    return { title: t(key, port), advice: isWithheld ? [t("problemSeePopup")] : withCommands(advice) };
  }

  // extension/src/content/ui/status-lines.js
  function problemLine(problem) {
    const { host, body } = create("problem");
    const { title, advice } = problemAdvice(problem);
    body.append(make("span", { class: "logo" }), make("span", {}, t("sentence", title), " ", ...advice));
    return host;
  }
  function workingLine() {
    const { host, body } = create("working");
    body.append(make("span", { class: "logo busy", title: t("extensionName") }), make("span", {}, t("tabWorking")));
    return host;
  }

  // extension/src/content/ui/view.js
  function createView({ onSort, onAsk, onGather, onStopGathering, onStale, keepPlace }, signal) {
    const badges = createBadgeManager(keepPlace);
    const choices = { fold: false, topic: null, previewed: /* @__PURE__ */ new Set() };
    let parts;
    let line;
    let ranking;
    let state;
    let foldSettingRead;
    let isAwaitingAnswers = false;
    const actions = {
      onSort,
      onGather,
      onStopGathering,
      onFold() {
        const fold = !choices.fold;
        setFold({ fold });
        write({ fold });
      },
      onAsk(question) {
        isAwaitingAnswers = question !== null;
        if (question !== null) choices.topic = null;
        onAsk(question);
      },
      onTopic(topic) {
        const selection = state && selectTopic(topic, state);
        if (selection && isOutOfReach(selection)) return openPanel({ topic });
        const isShowing = selection && state?.selection && isSameSelection(selection, state.selection);
        choices.topic = isShowing ? null : topic;
        actions.onAsk(null);
      },
      onVisit(review) {
        const card = ranking?.lists.flatMap(({ reviews }) => reviews).find((other) => other === review)?.element;
        if (card && state?.movable.includes(review)) visit(card);
        else openPanel({ review });
      },
      onPanel: () => openPanel({ topic: state?.selection?.topic }),
      onTheme: onStale
    };
    function createParts() {
      const bar = createBar(actions);
      const panel = createPanel();
      const notice = createNewReviewsNotice(visit);
      bar.host.shadowRoot?.append(panel.element, notice.element);
      return { bar, panel, notice };
    }
    function visit(card) {
      if (choices.topic && get("hidden").has(card)) actions.onTopic(null);
      badges.visit(card);
    }
    function isOutOfReach({ marks }) {
      const isMarked = (review) => marks.has(review);
      return marks.size > 0 && (!state?.movable.some(isMarked) || state.elsewhere.some(isMarked));
    }
    function openPanel(options) {
      if (state) parts?.panel.open(state, { ...options, sort: state.sort });
    }
    function showAnswers({ question, answered, selection }) {
      if (!isAwaitingAnswers || question !== answered) return;
      isAwaitingAnswers = false;
      if (selection && isOutOfReach(selection)) openPanel({ topic: selection.topic });
    }
    function setFold({ fold }) {
      if (fold === choices.fold || signal.aborted) return;
      choices.fold = fold;
      if (ranking) onStale();
    }
    async function followFoldSetting() {
      watch(setFold);
      setFold(await read());
    }
    function placeAboveList(host, head) {
      if (!head) return host.remove();
      setScheme(head.scheme);
      putBefore(head.follower, host);
    }
    function removeLine() {
      line?.host.remove();
      line = void 0;
    }
    function removeRanking() {
      if (!ranking) return;
      ranking = void 0;
      state = void 0;
      startOver();
      parts?.bar.host.remove();
      badges.clear();
      highlight([], null);
      clear();
    }
    function startOver() {
      choices.topic = null;
      parts?.panel.close();
      parts?.notice.reset();
    }
    return {
      startOver,
      async prepare(lists) {
        foldSettingRead ??= followFoldSetting();
        await nextTask();
        prepareFormats();
        parts ??= createParts();
        badges.prepare(lists.flatMap(({ reviews }) => reviews).length);
      },
      async show(latest) {
        removeLine();
        ranking = latest;
        for (const { reviews } of latest.lists) {
          for (const review of reviews) if (review.preview) choices.previewed.add(openingOf(review));
        }
        parts ??= createParts();
        foldSettingRead ??= followFoldSetting();
        const layout = measurePage(latest.lists);
        placeAboveList(parts.bar.host, layout.head);
        const drawn = badges.show(latest, layout.placements);
        state = applyFilters(latest, choices);
        if (!state.selection) choices.topic = null;
        parts.bar.update(state);
        parts.panel.update(state);
        showAnswers(state);
        await Promise.all([drawn, foldSettingRead]);
      },
      announceNewReviews() {
        if (ranking) parts?.notice.update(ranking.lists);
      },
      showLine(lists, problem) {
        removeRanking();
        const about = JSON.stringify(problem);
        if (line?.about !== about) removeLine();
        line ??= { about, host: problem ? problemLine(problem) : workingLine() };
        placeAboveList(line.host, measurePage(lists).head);
      },
      clear() {
        removeRanking();
        removeLine();
      }
    };
  }

  // extension/src/content/watch/watch-layout.js
  var boxOf = ({ container }) => container instanceof ShadowRoot ? container.host : container;
  function watchLayout(signatureOf, onChange, signal) {
    let lists = [];
    let parents = /* @__PURE__ */ new Set();
    let observed = /* @__PURE__ */ new Set();
    let drawn = "";
    let around = [];
    let harmless = /* @__PURE__ */ new Set();
    let isCheckDue = false;
    let mayBeRestyled = false;
    function signature() {
      const shownChildren = (box) => [...box.children].filter(isShown).length;
      return `${signatureOf(lists)} ${lists.map(boxOf).map((box) => `${box.clientWidth} ${shownChildren(box)}`)}`;
    }
    function attributesAround() {
      const attributes = around.map(
        (box) => [...box.attributes].filter(({ name }) => !/^(style$|data-reviewrank-)/.test(name))
      );
      return attributes.map((some) => some.map(({ name, value }) => `${name}=${value}`).join()).join(";");
    }
    function check() {
      isCheckDue = false;
      const state = attributesAround();
      const isInDoubt = mayBeRestyled || !harmless.has(state);
      mayBeRestyled = false;
      harmless.add(state);
      if (lists.length > 0 && (signature() !== drawn || isInDoubt && isRestyled())) onChange();
    }
    function checkSoon(restyled) {
      if (lists.length === 0) return;
      mayBeRestyled ||= restyled;
      if (!isCheckDue) requestAnimationFrame(check);
      isCheckDue = true;
    }
    function read7(records) {
      for (const { target, attributeName, addedNodes, removedNodes } of records) {
        if (attributeName?.startsWith("data-reviewrank-") || isOurs(target)) continue;
        if (attributeName) checkSoon(attributeName === "style" && parents.has(target));
        else if (parents.has(target)) {
          const [added, removed] = [addedNodes, removedNodes].map(
            (nodes) => [...nodes].filter((node) => node instanceof Element)
          );
          if (added.length === 1 && removed.length === 1) handOver(removed[0], added[0]);
          else checkSoon(false);
        }
      }
    }
    const mutations = new MutationObserver(read7);
    const sizes = new ResizeObserver(() => checkSoon(false));
    for (const type of ["change", "hashchange", "resize"])
      addEventListener(type, () => checkSoon(true), { capture: true, signal });
    for (const type of ["toggle", "transitionend"])
      addEventListener(type, () => checkSoon(false), { capture: true, signal });
    return (latest) => {
      lists = latest;
      parents = new Set(lists.flatMap((list) => [list.container, boxOf(list), ...list.rows]));
      drawn = signature();
      mutations.disconnect();
      const boxes = new Set(lists.map(boxOf));
      around = [...new Set(lists.flatMap((list) => [...ancestorsOf(boxOf(list)), boxOf(list), ...list.rows]))];
      harmless = /* @__PURE__ */ new Set([attributesAround()]);
      for (const box of around) mutations.observe(box, { attributes: true });
      for (const { container } of lists)
        mutations.observe(container, { attributes: true, childList: true, subtree: true });
      for (const box of observed.difference(boxes)) sizes.unobserve(box);
      for (const box of boxes.difference(observed)) sizes.observe(box);
      observed = boxes;
    };
  }

  // extension/src/content/display.js
  function scoresFrom(byContent) {
    const seen = /* @__PURE__ */ new Map();
    return (review) => {
      const content = contentOf(review);
      const earlier = seen.get(content) ?? 0;
      seen.set(content, earlier + 1);
      return byContent.get(content)?.[earlier] ?? null;
    };
  }
  function createDisplay({ onStale, isLooping, ...actions }, signal) {
    const surveyor = createSurveyor(isLooping);
    const marks = createScoreAttributes();
    const returning = createReturnToPlace(onStale, signal);
    const place = createPlaceKeeper(returning.save, signal);
    const view = createView({ ...actions, onStale, keepPlace: (change) => draw(found, change) }, signal);
    const followLayout = watchLayout(surveyor.signature, onStale, signal);
    const infiniteScroll = keepInfiniteScroll(signal);
    let found = [];
    let drawn = null;
    let arrangements = [];
    let hasDrawn = false;
    let isFirstScan = true;
    followTabOrder(() => arrangements, signal);
    function rank(detection, scores, options, standIn) {
      restore();
      const scoreOf = scoresFrom(scores.byContent);
      const surveyed = surveyor.survey(detection.lists).map((list) => ({
        ...list,
        reviews: list.reviews.map((review) => ({ ...review, score: scoreOf(review) ?? standIn?.(review) ?? null }))
      }));
      const elsewhere = options.more.elsewhere.map((review) => ({
        ...review,
        score: review.isHiddenHere ? scores.byContent.get(contentOf(review))?.[0] ?? null : scoreOf(review)
      }));
      const answered = options.question === null ? null : scores.question;
      const hasAnswers = surveyed.some(({ reviews }) => reviews.some(({ shown: shown3, score }) => shown3 && score?.answer));
      const sort = answered !== null && hasAnswers ? "relevance" : options.sort;
      const lists = surveyed.map((list) => ({ ...list, reviews: sortReviews(list.reviews, list.fixed ? "shop" : sort) }));
      const { criticalUrl: criticalUrl2, criticalNeedsSignIn } = detection;
      const ranking = { ...options, lists, elsewhere, reply: scores.reply, answered, criticalUrl: criticalUrl2, criticalNeedsSignIn };
      drawn = { ranking, scores };
      hasDrawn = true;
      marks.set(lists);
      const shown2 = view.show(ranking);
      const movable = lists.filter(({ fixed }) => !fixed && sort !== "shop");
      const outcome = arrange(movable);
      if (outcome.failed.length > 0) {
        outcome.failed.forEach(surveyor.noteFailure);
        return rank(detection, scores, options, standIn);
      }
      arrangements = outcome.arrangements;
      const order = get("order");
      infiniteScroll.follow(
        movable.map(({ reviews }) => reviews.map(({ element }) => element).filter((card) => order.has(card)))
      );
      followLayout(lists);
      return shown2;
    }
    function unrank() {
      drawn = null;
      marks.set([]);
      restore();
      arrangements = [];
      infiniteScroll.follow([]);
      followLayout([]);
    }
    function draw(lists, change) {
      found = lists;
      infiniteScroll.interrupt();
      const cards = lists.flatMap(({ reviews }) => reviews.map(({ element }) => element));
      return place.keep(lists, () => withoutTransitions(cards, change));
    }
    function showLine(lists, problem) {
      draw(lists, () => {
        unrank();
        const surveyed = surveyor.survey(lists);
        view.showLine(surveyed, problem);
        hasDrawn = true;
        followLayout(surveyed);
      });
      if (problem) place.settle(lists);
    }
    function clear2() {
      draw(found, () => {
        unrank();
        view.clear();
        clear();
      });
      found = [];
    }
    return {
      /** Leaves the page as it was, along with any copies that the shop has made of it. */
      clear() {
        clear2();
        if (hasDrawn && signal.aborted) removeCopies(findRoots(), marks.has);
      },
      /** @param {PageRoot[]} roots About to be searched for reviews. */
      beforeScan(roots2) {
        if (hasDrawn) removeCopies(roots2, marks.has);
      },
      /** @param {FoundList[]} lists */
      afterScan(lists) {
        if (isFirstScan) place.settle(lists);
        isFirstScan = false;
      },
      /** The shop has sorted its reviews. */
      forgetPlace: place.forget,
      /** The page shows another product. */
      startOver() {
        place.forget();
        view.startOver();
      },
      /**
       * @param {Detection} detection
       * @param {Scores} scores
       * @param {DisplayOptions} options
       */
      async showRanking(detection, scores, options) {
        const shown2 = draw(detection.lists, () => rank(detection, scores, options));
        place.settle(detection.lists);
        returning.restore(detection.lists);
        view.announceNewReviews();
        await shown2;
      },
      /**
       * While scores are on their way, the reviews that had one keep it, even if they have been expanded, so that
       * nothing moves twice. New ones wait at the end.
       * @param {Detection} detection
       * @param {DisplayOptions} options
       */
      showWaiting(detection, options) {
        const before = drawn?.ranking.lists.flatMap(({ reviews }) => reviews).filter(({ score }) => score) ?? [];
        const contents = new Set(detection.lists.flatMap(({ reviews }) => reviews.map(contentOf)));
        const changed = before.filter((review) => !contents.has(contentOf(review)));
        const byOpening = new Map(changed.map((review) => [openingOf(review), review.score]));
        const scores = drawn?.scores;
        const isStillKnown = (review) => scores?.byContent.has(contentOf(review));
        if (scores && (changed.length < before.length || options.more.elsewhere.some(isStillKnown))) {
          draw(detection.lists, () => rank(detection, scores, options, (review) => byOpening.get(openingOf(review))));
        } else if (options.isSlow) showLine(detection.lists, null);
        else if (drawn) {
          found = detection.lists;
          clear2();
        }
        view.prepare(detection.lists);
      },
      showProblem: showLine,
      shownIn: surveyor.shownIn,
      /** How many reviews have a score. Those that the shop hides count only if it hides them all. */
      scored() {
        const scored = drawn?.ranking.lists.flatMap(({ reviews }) => reviews).filter(({ score }) => score?.helpfulness != null);
        const elsewhere = drawn?.ranking.elsewhere.filter(({ score }) => score?.helpfulness != null).length ?? 0;
        return (scored?.filter(({ shown: shown2 }) => shown2).length || (scored?.length ?? 0)) + elsewhere;
      }
    };
  }

  // extension/src/content/find/json-ld.js
  var parsed = /* @__PURE__ */ new WeakMap();
  function thingsIn(script) {
    const source = script.textContent;
    const known2 = parsed.get(script);
    if (known2?.source === source) return known2.things;
    const things = [];
    try {
      JSON.parse(source.replace(/[\n\r\t]/g, " "), (_key, value) => {
        if (value?.constructor === Object) things.push(value);
        return value;
      });
    } catch {
      things.length = 0;
    }
    parsed.set(script, { source, things });
    return things;
  }
  function jsonLd(document2, type) {
    return [...document2.getElementsByTagName("script")].filter((script) => script.type.toLowerCase() === "application/ld+json" && type.test(script.textContent)).flatMap(thingsIn).filter((thing) => type.test(String(thing["@type"])));
  }

  // extension/src/content/find/text/short-texts.js
  function shortTexts(scope) {
    const LONGEST_WITH_INDENTATION = 250;
    const texts = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const text = (
        /** @type {Text} */
        node
      );
      if (text.length > LONGEST_WITH_INDENTATION || !/[\d★⭐٠-٩۰-۹०-९０-９$£€¥₹]/.test(text.data)) continue;
      if (!/^(script|style|option|noscript)$/.test(text.parentElement?.localName ?? "script")) texts.push(text);
    }
    return texts;
  }

  // extension/src/content/find/stats.js
  var share = (items, test) => items.filter(test).length / (items.length || 1);
  var sum = (items, measure) => items.reduce((sum2, item) => sum2 + measure(item), 0);
  var mean = (items, measure) => sum(items, measure) / (items.length || 1);
  function maxBy(items, measure) {
    let best;
    let most = 0;
    for (const item of items) {
      const measured = measure(item);
      if (measured > most) [best, most] = [item, measured];
    }
    return best;
  }
  function groupCounts(groups) {
    const counts = /* @__PURE__ */ new Map();
    for (const group of groups) for (const value of new Set(group)) counts.set(value, (counts.get(value) ?? 0) + 1);
    return counts;
  }

  // extension/src/content/find/ratings/rating-icons.js
  var APPEARANCE_ATTRIBUTES = ["class", "src", "href", "xlink:href", "fill", "style", "d"];
  var NEVER = /^(a|br|hr|td|option|input|meta|source|path|g|stop|reviewrank-.*)$/;
  var isIcon = (element) => !NEVER.test(element.localName) && /^\s*([^\w\s]|star\w*)?\s*$/.test(element.textContent);
  function appearanceOf(icon) {
    const parts = [icon, ...icon.querySelectorAll("*")].slice(0, 4);
    const values = parts.flatMap(
      (part) => APPEARANCE_ATTRIBUTES.map((name) => part.getAttribute(name)?.replace(/url\(.*?\)|\d+$/g, ""))
    );
    return `${values} ${icon.textContent.trim()}`;
  }
  function runsOf(row) {
    const children = row.childElementCount <= 8 ? [...row.children] : [];
    const start = children.findIndex(isIcon);
    const end = children.findIndex(
      (child, i) => i > start && !(child.localName === children[start]?.localName && isIcon(child))
    );
    const icons = start < 0 ? [] : children.slice(start, end < 0 ? void 0 : end);
    if (row.querySelector(":scope > * > a[href], :scope > * > input")) return [];
    const appearances = icons.map(appearanceOf);
    const starts = appearances.flatMap((appearance, i) => appearance === appearances[i - 1] ? [] : i);
    return starts.map((at, i) => (starts[i + 1] ?? appearances.length) - at);
  }
  function ofFive(row) {
    const runs = runsOf(row);
    const hasHalf = runs.length === 3 && runs[1] === 1;
    if (sum(runs, Number) !== 5 || runs.length > 2 && !hasHalf) return null;
    return { value: runs[0] + (hasHalf ? 0.5 : 0), best: 5 };
  }
  function chosenStep(row) {
    const steps = [...row.children];
    const valueAt = (step) => Number(step.textContent.replace(",", "."));
    const best = valueAt(steps[steps.length - 1]);
    if (![5, 10].includes(best) || steps.some((step, i) => valueAt(step) !== best * (i + 1) / steps.length))
      return null;
    const odd = [...Map.groupBy(steps, ({ className }) => className).values()].filter(({ length }) => length === 1);
    return odd.length === 1 ? { value: valueAt(odd[0][0]), best } : null;
  }
  function fullOnly(row) {
    const runs = row.textContent.trim() ? [] : runsOf(row);
    return runs.length === 1 && runs[0] === row.childElementCount && runs[0] <= 5 ? { value: runs[0], best: 5 } : null;
  }

  // extension/src/content/find/ratings/rating-text.js
  var LONGEST = 70;
  var SCALES = [5, 10, 100];
  var SCALE_COMES_FIRST = /のうち|点中|段階|만점|개 중|满分|滿分|üzerinden|b[őó]l|में से/;
  var STAR = /^[ -]?(★|⭐|stars?\b|stern|étoile|estrel|stell|ster|stj[äe]rn|täh|gwiazd|hvězd|hviezd|csillag|stele|yıldız|зв[её]зд|зір|αστέρ|bintang|sao\b|ดาว|نجو?م|כוכב|颗?星|つ星|점)/i;
  var LEADING_RATING = /^[\s(:–—-]*((?:[★☆⭐]\ufe0f?){3,10}|\d\d?(?:[.,]5)?\/(?:5|10)(?![\d/]))[\s):.–—-]+(?=\D)/;
  var GLYPHS = /^([★⭐☆✩✭✮\s]|\ufe0f)+$/;
  var toAscii = (digit) => String((digit.charCodeAt(0) - (/[०-९]/.test(digit) ? 6 : 0)) % 16);
  function readRatingText(written) {
    if (written.length > LONGEST) return null;
    if (GLYPHS.test(written)) {
      const full = written.match(/[★⭐✭✮]/g)?.length ?? 0;
      const all = written.replace(/\s|\ufe0f/g, "").length;
      return full > 0 && (all <= 5 || all === 10) ? { value: full, best: Math.max(all, 5) } : null;
    }
    const text = written.replace(/[٠-٩۰-۹०-९０-９]/g, toAscii);
    const [before, first, between, second, , third] = text.split(/(\d+(?:[.,٫]\d+)?)/);
    if (first === void 0) return null;
    const [a, b] = [first, second].map((number) => Number(number?.replace(/[,٫]/, ".")));
    if (SCALE_COMES_FIRST.test(before + between) && SCALES.includes(a) && b <= a) return { value: b, best: a };
    if (SCALES.includes(b) && a > 0 && a <= b && /^\s*\/\s*$|^(?! ?x ?$)[^-–—,.:×+&%$£€]{2,22}$/.test(between)) {
      const tail = text.slice(text.lastIndexOf(second) + second.length);
      const ends = !/^[/%]/.test(tail) && (STAR.test(tail) || tail.trim().split(" ").length <= 2 || !before && between === "/");
      if (ends && between.trim()) return { value: a, best: b, hasCount: Number(third) > 1 };
    }
    const named = STAR.test(between) || /[★⭐星]\s*$/.test(before);
    return named && a >= 0.5 && a <= 5 ? { value: a, best: 5, hasCount: b > 5 } : null;
  }

  // extension/src/content/find/ratings/ratings.js
  var LONGEST_CAPTION = 60;
  var NUMBERS = ["one", "two", "three", "four", "five"];
  var NUMBER_LAST = /(?:stars?|rating|bubble)(?:[-_]+[a-z]+)?[-_ ]*[sr]?([1-5])(?:[-_.]?([05]))?(?![\da-z]|-\d)/i;
  var NUMBER_FIRST = /\/([1-5])(?:[-_.]?([05]))?[-_]?stars?\.\w+$/i;
  var LABELS = ["aria-label", "title", "alt"];
  var DATA = [
    "data-rating",
    "data-stars",
    "data-star-rating",
    "data-rating-value",
    "data-rateit-value",
    "data-rate",
    "data-grade",
    "data-score",
    "rating",
    "score"
  ];
  var isSmall = (element) => element.childElementCount <= 12 && textOf(element).length <= LONGEST_CAPTION;
  function readNumber(written) {
    const value = /^\s*\d\d?([.,]\d\d?)?\s*$/.test(written ?? "") ? Number(written?.replace(",", ".")) : 0;
    return value > 0 && value <= 10 ? { value } : null;
  }
  function readLabel(element) {
    for (const name of LABELS) {
      const text = element.getAttribute(name);
      const raw = text && /[\d★⭐٠-٩۰-۹०-९０-９]/.test(text) && readRatingText(text.trim());
      if (raw && isSmall(element)) return raw;
    }
    return null;
  }
  function readDataAttribute(element) {
    const name = DATA.find((name2) => element.hasAttribute(name2)) ?? "value";
    return name.endsWith("score") && textOf(element).length > 0 && (element.childElementCount > 0 || readNumber(element.textContent)) ? null : readNumber(element.getAttribute(name));
  }
  function readFillWidth(element) {
    const style = element.getAttribute("style") ?? "";
    const percent = Number(style.match(/(?:^|[; ])(?:width|--[\w-]+): ?(\d+)(?:\.0+)?%/)?.[1]);
    const raw = percent >= 20 && percent <= 100 && percent % 10 === 0 ? { value: percent, best: 100 } : null;
    const found = raw ?? readNumber(style.match(/--[\w-]*(?:rating|stars?|score)[\w-]*: ?([\d.]+)/)?.[1]);
    return found && /^(div|span|i|em|b|p)$/.test(element.localName) && isSmall(element) && !element.querySelector("img") ? found : null;
  }
  function readSpriteName(element) {
    const names = `${element.getAttribute("class")} ${element.getAttribute("src")?.slice(-60)}`;
    const [, whole, half] = names.match(NUMBER_LAST) ?? names.match(NUMBER_FIRST) ?? [];
    const spelled = /stars?\b|rating/i.test(names) ? NUMBERS.findIndex((word) => names.split(/[\s_-]/).includes(word)) + 1 : 0;
    const value = whole ? Number(`${whole}.${half ?? 0}`) : spelled;
    return value > 0 && isSmall(element) ? { value, best: 5 } : null;
  }
  function readImageLabel(element) {
    const numbers = (element.getAttribute("aria-label") ?? element.getAttribute("alt"))?.match(/\d+([.,]\d+)?/g);
    return numbers?.length === 1 && isSmall(element) ? readNumber(numbers[0]) : null;
  }
  function readSentence(node) {
    const text = node.data.trim();
    if (!readNumber(text) && !/^[★☆⭐]$/.test(text)) return readRatingText(text);
    const parent = (
      /** @type {Element} */
      node.parentElement
    );
    const whole = parent.childNodes.length > 1 ? parent : parent.parentElement;
    return whole && whole.childElementCount <= 10 ? readRatingText(textOf(whole)) : null;
  }
  function readLeading({ childNodes }) {
    const first = [...childNodes].find((node) => node instanceof Text && /\S/.test(node.data));
    const written = LEADING_RATING.exec(first?.nodeValue ?? "")?.[1];
    return written ? readRatingText(written) : null;
  }
  var NOTATIONS = [
    { selector: "[aria-label], [title], img[alt]", read: readLabel, unambiguous: true },
    { readText: readSentence, unambiguous: true },
    { selector: `${DATA.map((name) => `[${name}]`)}, meter`, read: readDataAttribute },
    { selector: "[class*=star i], [class*=rating i], [class*=bubble], img", read: readSpriteName },
    { selector: "[style*='%'], [style*='--']", read: readFillWidth },
    { selector: ":nth-child(5)", viaChild: true, read: ofFive },
    { selector: ":is(:nth-child(5), :nth-child(10)):last-child", viaChild: true, read: chosenStep },
    { selector: "li, p, summary, h3, h4, h5", read: readLeading, leading: true },
    { readText: (node) => readNumber(node.data.replace(/^\D{2,20}: ?/, "")), bare: true },
    { selector: "[aria-label]:not(a, button, [role=button]), img[alt]", read: readImageLabel, mustVary: true },
    {
      selector: ":is(svg, i, img, span:empty):first-child",
      viaChild: true,
      read: fullOnly,
      mustVary: true
    }
  ];
  function marksIn(scope, notation, texts) {
    const marks = [];
    if ("readText" in notation) {
      for (const node of texts ?? shortTexts(scope)) {
        const raw = notation.readText(node);
        if (raw) marks.push({ ...raw, element: (
          /** @type {Element} */
          node.parentElement
        ) });
      }
      return marks;
    }
    const matches = [...scope.querySelectorAll(notation.selector)];
    if (!notation.viaChild && scope instanceof Element && scope.matches(notation.selector)) matches.unshift(scope);
    for (const match of matches) {
      const element = notation.viaChild ? match.parentElement : match;
      const raw = element && notation.read(element);
      if (raw) marks.push({ ...raw, element });
    }
    return marks;
  }
  function outOfFive({ value, best }, scale = value > 5 ? 10 : 5) {
    const share2 = value / (best ?? scale);
    return share2 > 0 && share2 <= 1 ? Math.max(1, Math.round(share2 * 50) / 10) : null;
  }
  function read2(element, scale) {
    const isCard = !isSmall(element);
    for (const notation of NOTATIONS) {
      if (notation.mustVary || isCard && notation.bare) continue;
      const [mark] = marksIn(element, notation);
      if (mark) return outOfFive(mark, scale);
    }
    const percent = textOf(element).match(/^(\d+) ?%$/)?.[1];
    return percent ? outOfFive({ value: Number(percent), best: 100 }) : null;
  }
  function showsOwnRating(scope) {
    const texts = shortTexts(scope);
    const isOwn = ({ value, hasCount }) => !hasCount && value % 0.5 === 0;
    return NOTATIONS.some((notation) => !notation.mustVary && marksIn(scope, notation, texts).some(isOwn));
  }
  function readDeclared(ratingValue, bestRating) {
    const written = String(ratingValue).trim();
    const value = Number.parseFloat(written.replace(",", "."));
    const best = written.endsWith("%") ? 100 : Number.parseFloat(String(bestRating)) || (value > 10 ? 100 : void 0);
    return outOfFive(readRatingText(written) ?? { value, best });
  }

  // extension/src/content/find/text/date-words.json
  var date_words_default = {
    months: "يناير|فبراير|مارس|أبريل|مايو|يونيو|يوليو|أغسطس|سبتمبر|أكتوبر|نوفمبر|ديسمبر|януари|февруари|март|април|май|юни|юли|август|септември|октомври|ноември|декември|leden|únor|březen|duben|květen|červen|červenec|srpen|září|říjen|listopad|prosinec|ledna|února|března|dubna|května|června|července|srpna|října|listopadu|prosince|januar|februar|marts|april|maj|juni|juli|august|september|oktober|november|december|märz|mai|dezember|ιανουαρίου|φεβρουαρίου|μαρτίου|απριλίου|μαΐου|ιουνίου|ιουλίου|αυγούστου|σεπτεμβρίου|οκτωβρίου|νοεμβρίου|δεκεμβρίου|january|february|march|may|june|july|october|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre|tammikuu|helmikuu|maaliskuu|huhtikuu|toukokuu|kesäkuu|heinäkuu|elokuu|syyskuu|lokakuu|marraskuu|joulukuu|tammikuuta|helmikuuta|maaliskuuta|huhtikuuta|toukokuuta|kesäkuuta|heinäkuuta|elokuuta|syyskuuta|lokakuuta|marraskuuta|joulukuuta|janvier|février|mars|avril|juin|juillet|août|septembre|octobre|novembre|décembre|ינואר|פברואר|מרץ|אפריל|מאי|יוני|יולי|אוגוסט|ספטמבר|אוקטובר|נובמבר|דצמבר|जनवरी|फ़रवरी|मार्च|अप्रैल|मई|जून|जुलाई|अगस्त|सितंबर|अक्टूबर|नवंबर|दिसंबर|siječanj|veljača|ožujak|travanj|svibanj|lipanj|srpanj|kolovoz|rujan|studeni|prosinac|siječnja|veljače|ožujka|travnja|svibnja|lipnja|srpnja|kolovoza|rujna|listopada|studenoga|prosinca|január|február|március|április|május|június|július|augusztus|szeptember|október|januari|februari|maret|mei|agustus|desember|gennaio|febbraio|aprile|maggio|giugno|luglio|settembre|ottobre|dicembre|maart|augustus|styczeń|luty|marzec|kwiecień|czerwiec|lipiec|sierpień|wrzesień|październik|grudzień|stycznia|lutego|marca|kwietnia|maja|czerwca|lipca|sierpnia|września|października|grudnia|janeiro|fevereiro|março|maio|junho|julho|setembro|outubro|novembro|dezembro|ianuarie|februarie|martie|aprilie|iunie|iulie|septembrie|octombrie|noiembrie|decembrie|январь|февраль|апрель|июнь|июль|сентябрь|октябрь|ноябрь|декабрь|января|февраля|марта|апреля|мая|июня|июля|августа|сентября|октября|ноября|декабря|marec|apríl|máj|jún|júl|januára|februára|apríla|mája|júna|júla|augusta|septembra|októbra|novembra|decembra|augusti|มกราคม|กุมภาพันธ์|มีนาคม|เมษายน|พฤษภาคม|มิถุนายน|กรกฎาคม|สิงหาคม|กันยายน|ตุลาคม|พฤศจิกายน|ธันวาคม|ocak|şubat|mart|nisan|mayıs|haziran|temmuz|ağustos|eylül|ekim|kasım|aralık|січень|лютий|березень|квітень|травень|червень|липень|серпень|вересень|жовтень|листопад|грудень|січня|лютого|березня|квітня|травня|червня|липня|серпня|вересня|жовтня|листопада|грудня|一月|二月|三月|四月|五月|六月|七月|八月|九月|十月|十一月|十二月",
    shortMonths: "يناير|فبراير|مارس|أبريل|مايو|يونيو|يوليو|أغسطس|سبتمبر|أكتوبر|نوفمبر|ديسمبر|led|úno|bře|dub|kvě|čvn|čvc|srp|zář|říj|lis|pro|jan|feb|mar|apr|maj|jun|jul|aug|sep|okt|nov|dec|Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez|März|Juni|Juli|Sept|Ιαν|Φεβ|Μαρ|Απρ|Μαΐ|Ιουν|Ιουλ|Αυγ|Σεπ|Οκτ|Νοε|Δεκ|Mar|May|Oct|Dec|ene|abr|may|ago|sept|oct|dic|tammi|helmi|maalis|huhti|touko|kesä|heinä|elo|syys|loka|marras|joulu|janv|févr|mars|avr|mai|juin|juil|août|déc|ינו׳|פבר׳|מרץ|אפר׳|מאי|יוני|יולי|אוג׳|ספט׳|אוק׳|נוב׳|דצמ׳|जन॰|फ़र॰|मार्च|अप्रैल|मई|जून|जुल॰|अग॰|सित॰|अक्टू॰|नव॰|दिस॰|sij|velj|ožu|tra|svi|lip|kol|ruj|stu|febr|márc|ápr|máj|jún|júl|szept|Mei|Agu|Des|gen|mag|giu|lug|set|ott|des|juni|juli|mrt|mei|sty|lut|kwi|cze|sie|wrz|paź|gru|fev|out|dez|ian|iun|iul|янв|февр|март|апр|май|июнь|июль|авг|сент|окт|нояб|дек|мар|мая|июн|июл|ม.ค|ก.พ|มี.ค|เม.ย|พ.ค|มิ.ย|ก.ค|ส.ค|ก.ย|ต.ค|พ.ย|ธ.ค|Oca|Şub|Nis|Haz|Tem|Ağu|Eyl|Eki|Kas|Ara|січ|лют|бер|квіт|трав|черв|лип|серп|вер|жовт|лист|груд",
    units: "ثانية|واحدة|ثانيتين|ثوانِ|دقيقة|دقيقتين|دقائق|ساعة|ساعتين|ساعات|يوم|واحد|يومين|أيام|يومًا|أسبوع|أسبوعين|أسابيع|أسبوعًا|شهر|شهرين|أشهر|شهرًا|سنة|سنتين|سنوات|секунда|секунди|минута|минути|час|часа|ден|дни|седмица|седмици|месец|месеца|година|години|sekundou|sekundami|minutou|minutami|hodinou|hodinami|dnem|dny|týdnem|týdny|měsícem|měsíci|rokem|lety|sekund|sekunder|minut|minutter|time|timer|dag|dage|uge|uger|måned|måneder|år|sekunde|sekunden|minute|minuten|stunde|stunden|tag|tagen|woche|wochen|monat|monaten|jahr|jahren|δευτερόλεπτο|δευτερόλεπτα|λεπτό|λεπτά|ώρα|ώρες|ημέρα|ημέρες|εβδομάδα|εβδομάδες|μήνα|μήνες|έτος|έτη|second|seconds|minute|minutes|hour|hours|day|days|week|weeks|month|months|year|years|segundo|segundos|minuto|minutos|hora|horas|día|días|semana|semanas|mes|meses|año|años|sekunti|sekuntia|minuutti|minuuttia|tunti|tuntia|päivä|päivää|viikko|viikkoa|kuukausi|kuukautta|vuosi|vuotta|seconde|secondes|heure|heures|jour|jours|semaine|semaines|mois|an|ans|שנייה|שתי|שניות|דקה|דקות|שעה|שעתיים|שעות|יום|אחד|יומיים|ימים|שבוע|שבועיים|שבועות|חודש|חודשיים|חודשים|שנה|שנתיים|שנים|सेकंड|मिनट|घंटे|दिन|सप्ताह|माह|वर्ष|sekundu|sekunde|sekundi|minutu|minuta|sat|sata|sati|dan|dana|tjedan|tjedna|tjedana|mjesec|mjeseca|mjeseci|godinu|godine|godina|másodperccel|perccel|órával|nappal|héttel|hónappal|évvel|detik|menit|jam|hari|minggu|bulan|tahun|secondo|secondi|minuti|ora|ore|giorno|giorni|settimana|settimane|mese|mesi|anno|anni|秒前|分前|時間前|日前|週間前|か月前|年前|초|분|시간|일|주|개월|년|minutt|døgn|uke|uker|seconden|minuut|minuten|uur|dagen|weken|maand|maanden|jaar|sekundę|sekundy|minutę|minuty|godzinę|godziny|godzin|dzień|dni|tydzień|tygodnie|tygodni|miesiąc|miesiące|miesięcy|rok|lata|lat|dia|dias|mês|ano|anos|secundă|secunde|de|oră|zi|zile|săptămână|săptămâni|lună|luni|ani|секунду|секунды|секунд|минуту|минуты|минут|часов|день|дня|дней|неделю|недели|недель|месяц|месяца|месяцев|год|года|лет|minútou|minútami|dňom|dňami|týždňom|týždňami|mesiacom|mesiacmi|rokom|rokmi|minuter|timme|timmar|dagar|vecka|veckor|månad|månader|วินาทีที่ผ่านมา|นาทีที่ผ่านมา|ชั่วโมงที่ผ่านมา|วันที่ผ่านมา|สัปดาห์ที่ผ่านมา|เดือนที่ผ่านมา|ปีที่แล้ว|saniye|dakika|saat|gün|hafta|ay|yıl|хвилину|хвилини|хвилин|годину|годин|дні|днів|тиждень|тижні|тижнів|місяць|місяці|місяців|рік|роки|років|giây|phút|giờ|ngày|tuần|tháng|năm|秒钟前|分钟前|小时前|天前|周前|个月前|分鐘前|小時前|週前|個月前",
    named: "اليوم|أمس|أول أمس|الأسبوع الماضي|الشهر الماضي|السنة الماضية|днес|вчера|онзи ден|предходната седмица|предходен месец|миналата година|dnes|včera|předevčírem|minulý týden|minulý měsíc|minulý rok|i dag|i går|i forgårs|sidste uge|sidste måned|sidste år|heute|gestern|vorgestern|letzte woche|letzten monat|letztes jahr|σήμερα|χθες|προχθές|προηγούμενη εβδομάδα|προηγούμενος μήνας|πέρσι|today|yesterday|last week|last month|last year|hoy|ayer|anteayer|la semana pasada|el mes pasado|el año pasado|tänään|eilen|toissa päivänä|viime viikolla|viime kuussa|viime vuonna|aujourd’hui|hier|avant-hier|la semaine dernière|le mois dernier|l’année dernière|היום|אתמול|שלשום|השבוע שעבר|החודש שעבר|השנה שעברה|आज|कल|परसों|पिछला सप्ताह|पिछला माह|पिछला वर्ष|danas|jučer|prekjučer|prošli tjedan|prošli mjesec|prošle godine|ma|tegnap|tegnapelőtt|előző hét|előző hónap|előző év|hari ini|kemarin|kemarin dulu|minggu lalu|bulan lalu|tahun lalu|oggi|ieri|l’altro ieri|settimana scorsa|mese scorso|anno scorso|今日|昨日|一昨日|先週|先月|昨年|오늘|어제|그저께|지난주|지난달|작년|forrige uke|forrige måned|i fjor|vandaag|gisteren|eergisteren|vorige week|vorige maand|vorig jaar|dzisiaj|wczoraj|przedwczoraj|w zeszłym tygodniu|w zeszłym miesiącu|w zeszłym roku|hoje|ontem|anteontem|semana passada|mês passado|ano passado|azi|alaltăieri|săptămâna trecută|luna trecută|anul trecut|сегодня|позавчера|на прошлой неделе|в прошлом месяце|в прошлом году|predvčerom|minulý týždeň|minulý mesiac|i förrgår|förra veckan|förra månaden|förra året|วันนี้|เมื่อวาน|เมื่อวานซืน|สัปดาห์ที่แล้ว|เดือนที่แล้ว|ปีที่แล้ว|bugün|dün|evvelsi gün|geçen hafta|geçen ay|geçen yıl|сьогодні|учора|позавчора|минулого тижня|минулого місяця|минулого року|hôm nay|hôm qua|hôm kia|tuần trước|tháng trước|năm ngoái|今天|昨天|前天|上周|上个月|去年|上週|上個月"
  };

  // extension/src/content/find/text/dates.js
  var LONGEST_LINE = 80;
  var LONGEST_WITHOUT_YEAR = 45;
  var MOST_WORDS_WITHOUT_DIGITS = 5;
  var MONTHS = new Set(date_words_default.months.split("|"));
  var SHORT_MONTHS = /* @__PURE__ */ new Set([...date_words_default.shortMonths.split("|"), "Sept"]);
  var UNITS = new Set(`${date_words_default.units}|sec|secs|min|mins|h|hr|hrs|d|w|wk|wks|mo|mos|y|yr|yrs`.split("|"));
  var NAMED = new Set(`${date_words_default.named}|just now|past week|past month|past year|past 6 months|last 6 months`.split("|"));
  var YEAR = "(?<![\\d$£€])(?:199|20[0-4])\\d(?!\\d)";
  var DAY = "(?<![\\d$£€.,])[0-3]?\\d(?!\\d)";
  var WORD = "[^\\s!-@[-`{-~·•–—،]+";
  var HAS_YEAR = new RegExp(YEAR);
  var HAS_DAY = /(?:^| )[0-3]?\d(?:[a-zº.]{0,2})(?:[ ,-]|$)/;
  var WITH_YEAR_IN_NUMBERS = new RegExp(
    [
      `${DAY}(?:[-./] ?| tháng | thg )[0-3]?\\d(?:[-./,] ?| năm | )${YEAR}`,
      // 05.03.2026
      `${YEAR}(?:[-./]| ?[年년]) ?[01]?\\d(?!\\d)`,
      // 2026-03-05, 2026年3月
      `(?<![\\d.])[01]\\d[/.]${YEAR}`,
      // 03/2026
      `${DAY}\\.?[ -]${WORD}\\.?,?[ -]${YEAR}`
      // 5 Machi 2026, whatever the language
    ].join("|")
  );
  var OTHER_FORMS = /(?<![\d.])[0-3]?\d([-./])[0-3]?\d\1\d\d(?![\d.])|\d ?[月월] ?[0-3]?\d ?[日일]|\d [ก-๙.]+ (?:[คพ]\.ศ\. )?2[05]\d\d/;
  var ORDINAL = "(?:st|nd|rd|th|er|[.º])?";
  var WITH_YEAR = [
    `(${WORD})\\.?,?(?: ?${DAY}${ORDINAL},?| del?)?[ /-]${YEAR}`,
    `${YEAR}\\.? (${WORD})\\.? ${DAY}`
  ].map((form) => new RegExp(form, "g"));
  var WITHOUT_YEAR = [
    `${DAY}${ORDINAL}[ -](?:de |of )?(${WORD})\\.?(?:[ -]['’]?\\d\\d)?$`,
    `(${WORD})\\.? ${DAY}${ORDINAL}(?:,? ['’]\\d\\d)?$`
  ].map((form) => new RegExp(form, "g"));
  var AFTER = "ago|fa|her|geleden|sedan|siden|sitten|temu|atrás|önce|ezelőtt|назад|тому|lalu|trước|पहले";
  var BEFORE = "vor|hace|il y a|há|před|pred|acum|prije|πριν|преди|منذ|قبل|לפני";
  var AGO_AFTER = new RegExp(`([^\\s\\d]+) (?:yang )?(?:${AFTER})$`);
  var AGO_BEFORE = new RegExp(`(?:^| )(?:${BEFORE}) (?:\\S+ ){0,3}?\\d*([^\\s\\d]+)$`);
  var MAY_BE_RELATIVE = new RegExp(` (?:${AFTER})(?![a-z])|(?:${BEFORE}) |[前전·•|]|ที่|\\d:\\d`);
  var AGO_WITHOUT_SPACES = /[\d半一两二三] ?\D{1,7}(前|전|ที่แล้ว|ที่ผ่านมา)$/;
  var SEPARATOR = /[·•|,()]| [-–—/] |: |(?: at| um| à| в)? \d\d?:\d\d.*/;
  var isMonth = (word) => MONTHS.has(word.toLowerCase()) || SHORT_MONTHS.has(word) || SHORT_MONTHS.has(word[0] + word.slice(1).toLowerCase());
  var hasMonth = (text) => text.split(/[ .,/-]/).some((word) => word.length > 2 && isMonth(word));
  var namesMonth = (text, forms) => forms.some((form) => [...text.matchAll(form)].some(([, word]) => isMonth(word)));
  function isAgo(phrase) {
    const unit = (AGO_AFTER.exec(phrase) ?? AGO_BEFORE.exec(phrase))?.[1];
    if (!unit) return AGO_WITHOUT_SPACES.test(phrase);
    const isBare2 = /\d/.test(phrase) || phrase.replace("il y a", "").split(" ").length <= MOST_WORDS_WITHOUT_DIGITS;
    return isBare2 && UNITS.has(unit.replace(/\.$/, ""));
  }
  function hasRelativeDate(text) {
    const lower = text.toLowerCase();
    if (!MAY_BE_RELATIVE.test(lower)) return NAMED.has(lower);
    const phrases = lower.split(SEPARATOR).map((part) => part.trim());
    return NAMED.has(lower) || phrases.some((phrase) => NAMED.has(phrase) || isAgo(phrase));
  }
  function isDate(line) {
    if (line.length > LONGEST_LINE) return false;
    const isShort = line.length < LONGEST_WITHOUT_YEAR;
    if (!/\d/.test(line)) return isShort && hasRelativeDate(line);
    const text = /[\n\t\xa0\u200e\u200f]| {2}|\.$/.test(line) ? line.replace(/\s+/g, " ").replace(/[\u200e\u200f]|\.$/g, "") : line;
    if (HAS_YEAR.test(text) && (WITH_YEAR_IN_NUMBERS.test(text) || hasMonth(text) && namesMonth(text, WITH_YEAR)))
      return true;
    if (OTHER_FORMS.test(text)) return true;
    if (!isShort) return false;
    return hasRelativeDate(text) || HAS_DAY.test(text) && hasMonth(text) && text.split(SEPARATOR).some((part) => namesMonth(part.trim(), WITHOUT_YEAR));
  }

  // extension/src/content/find/text/wording.js
  var PRICE = /[$£€¥₹₽₩₺₫฿￥]( ?\d|\s*$)|\d ?([$£€₽₺₫円元원]|(zł|kr|Kč|Ft|lei|TL|руб|грн)(?![a-zа-я]))|\b(Rs\.?|Rp|USD|EUR|GBP|CHF|AED|SAR) ?\d/;
  var NAME2 = /^(\S{1,4} )?[A-ZÀ-ÞĀ-žА-Я][^\s!?:,]*( [A-ZÀ-ÞĀ-žА-Я][^\s!?:,]*){0,2}$/;
  var SENTENCE = /\S\S[.!](\s|$)|[。！।]/;
  var DENSE_SCRIPT = /[\u3040-\u9fff\uac00-\ud7af]/;
  var lengthOf = (text) => text.length * (DENSE_SCRIPT.test(text) ? 2.5 : 1);
  var hasPrice = (text) => PRICE.test(text);
  var isName = (text) => text.length < 32 && NAME2.test(text);
  var isQuestion = (text) => /[?？؟]["”)\s]*$/.test(text);
  var hasSentence = (text) => SENTENCE.test(text);
  var isPromptOrNote = (text) => lengthOf(text) >= 16 && (isQuestion(text) || SENTENCE.test(text));
  var isProse = (text) => SENTENCE.test(text) || lengthOf(text) > 60;
  var endsInEllipsis = (text) => /(\.{3}|…)[\])]?$/.test(text);

  // extension/src/content/find/structure/candidates.js
  function findSeeds(roots2) {
    const SHORTEST_DATE = 2;
    const SHORTEST_SENTENCE = 24;
    const LONGEST_WITH_INDENTATION = 250;
    const NEVER_IN = "head, script, style, noscript, nav, select, [role=navigation], [role=menu]";
    const dates = selectAll(roots2, "time, [datetime]");
    const sentences = [];
    for (const root of roots2) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        const { length } = (
          /** @type {Text} */
          node
        );
        if (length < SHORTEST_DATE || length > LONGEST_WITH_INDENTATION && node.parentNode?.nodeName === "SCRIPT")
          continue;
        const text = (
          /** @type {Text} */
          node.data.trim()
        );
        if (text.length < SHORTEST_DATE || !node.parentElement) continue;
        if (isDate(text)) dates.push(node.parentElement);
        else if (text.length >= SHORTEST_SENTENCE / 2 && lengthOf(text) >= SHORTEST_SENTENCE && isProse(text)) {
          sentences.push(node.parentElement);
        }
      }
    }
    return {
      dates: [...new Set(dates)].filter((seed) => !seed.closest(NEVER_IN)),
      sentences: [...new Set(sentences)].filter((seed) => !seed.closest(`a[href], button, h1, h2, ${NEVER_IN}`))
    };
  }
  function withAncestors(seeds) {
    const all = /* @__PURE__ */ new Set();
    for (const seed of seeds) {
      for (let up = (
        /** @type {Element | null} */
        seed
      ); up && !all.has(up); up = parentOf(up)) all.add(up);
    }
    return all;
  }
  function candidateLists(seeds) {
    const paths = /* @__PURE__ */ new Map();
    function pathOf(element) {
      if (!element) return "";
      const path2 = paths.get(element) ?? `${pathOf(parentOf(element))} ${element.localName}`;
      paths.set(element, path2);
      return path2;
    }
    function levelsOf(group) {
      const levels = [];
      for (let level = group; level.length > 1; ) {
        const parents = [...new Set(level.map((element) => (
          /** @type {Element} */
          parentOf(element)
        )))];
        if (parents.length < level.length) levels.push(level);
        level = parents;
      }
      return levels.length > 0 ? levels : [group];
    }
    return [...Map.groupBy(seeds, pathOf).values()].sort((a, b) => b.length - a.length).map(levelsOf);
  }

  // extension/src/content/find/text/prose.js
  var NON_TEXT = /^(script|style|noscript|template|svg|select|textarea|video|iframe)$/;
  var BLOCK = /^(br|hr|p|div|[ou]l|li|d[ldt]|table|tbody|t[rdh]|h\d|section|article|aside|header|footer|blockquote|figure|form|details|summary|pre)$/;
  var LABEL = /^[.…\s[(+]*[^\s\d.,!?:;。][^\d.,!?:;。]{0,28}(\.{3}|[…\s\])>»›→+])*$/;
  var CUT = "\0";
  function isControl(element) {
    if (element.localName === "a") return !/^(https?:)?\/\//.test(element.getAttribute("href") ?? "");
    return /^(button|label|summary)$/.test(element.localName) || element.role === "button";
  }
  function isLabel(element, before) {
    const words = element.textContent.trim();
    if (words.length > 40 || !LABEL.test(words) || !before.trim()) return false;
    const followsCut = /^(\.{3}|…)/.test(words) || endsInEllipsis(before.trimEnd());
    if (followsCut && !before.endsWith("\n") && element.matches(":is(span, div)[class], a")) return true;
    const continues = element.nextSibling instanceof Text && /\S/.test(element.nextSibling.data);
    return isControl(element) && !(element.localName === "a" && continues);
  }
  var isLoneEllipsis = (element, before) => /\S ?$/.test(before) && /^\s*(\.{3}|…)\s*$/.test(element.textContent);
  function withoutShortCopy(text) {
    const OPENING4 = 40;
    const again = text.length > 2 * OPENING4 ? text.indexOf(text.slice(0, OPENING4), OPENING4) : -1;
    if (again < 0) return text;
    const [short, full] = [text.slice(0, again), text.slice(again)].sort((a, b) => a.length - b.length);
    const letters = (some) => some.replace(/[\s.…\0]/g, "");
    const isCut = (some) => some.includes(CUT) || endsInEllipsis(some.trim());
    const apart = isCut(short) || text[again - 1] === "\n" && text.indexOf(text.slice(0, OPENING4), again + 1) < 0;
    return apart && letters(full).startsWith(letters(short).slice(0, -10)) ? full : text;
  }
  function read3(parts, isOmitted) {
    let text = "";
    const ending = () => text.slice(-80);
    function add(part) {
      if (typeof part === "string") text += part;
      else if (part instanceof Text) text += part.data.replace(/\s+/g, " ");
      else if (!(part instanceof Element) || NON_TEXT.test(part.localName)) return;
      else if (isLabel(part, ending()) || isLoneEllipsis(part, ending())) {
        const bringsEllipsis = /^\s*(\.{3}|…)/.test(part.textContent) && !endsInEllipsis(ending().trimEnd());
        text += bringsEllipsis ? `…${CUT}` : CUT;
      } else if (!isOmitted?.(part)) addElement(part);
    }
    function addElement(element) {
      const breaks = BLOCK.test(element.localName);
      if (breaks) text += "\n";
      for (const node of childrenOf(element)) add(node);
      if (breaks) text += "\n";
    }
    for (const part of parts) add(part);
    text = withoutShortCopy(
      text.replace(/ {2,}/g, " ").replace(/ ?\n\s*/g, "\n").trim()
    ).trim();
    if (!text.includes(CUT)) return { text, expands: false };
    const joined = text.replace(/(\.{3}|…)(\s?[\0…])+\n?(?=[\s\0]*[^\s\0])/g, "");
    return { text: joined.replaceAll(CUT, "").trim(), expands: text.endsWith(CUT) };
  }

  // extension/src/content/find/structure/lines.js
  var TEXT_LEVEL = /^(p|span|a|b|i|u|s|q|em|strong|font|mark|[ou]l|li|blockquote|h\d)$/;
  var LONGEST_BUTTON = 70;
  var PIECE = "span, mark, b, strong, em";
  var MID_SENTENCE = /[^\s.!?:]( \0|\0 )[a-zß-ÿа-я]/;
  var isButton = (element) => (element.localName === "button" || element.localName === "label" || element.role === "button") && textOf(element).length <= LONGEST_BUTTON;
  var isWritten = (node) => node instanceof Text && /\S/.test(node.data);
  var mayBeField = (node) => node instanceof Element && node.matches("[class], b, strong, time, a, button") && !/:\s*$/.test(node.textContent);
  function positionOf(element, name, nth, outer) {
    const tag = element.localName;
    const named = name !== tag;
    return {
      owner: element,
      block: TEXT_LEVEL.test(tag) ? outer.block : element,
      name: named ? name : outer.name,
      kind: named ? `${outer.name} ${name}` : `${outer.kind}>${tag}`,
      place: `${outer.place}>${name}:${nth}`,
      depth: outer.depth + 1,
      link: outer.link ?? (tag === "a" && /^(?!#|javascript:)./.test(element.getAttribute("href") ?? "") ? element : null),
      inControl: outer.inControl || isButton(element),
      inHeading: outer.inHeading || /^(h\d|b|strong)$/.test(tag) || element.role === "heading"
    };
  }
  function isSplitSentence(run) {
    if (run.length < 2 || !run.every((node) => node instanceof Text || node.childNodes.length <= 1)) return false;
    const pieces = run.flatMap((node) => node instanceof Element && node.matches(PIECE) ? node.textContent : []);
    if (pieces.length < 2 || pieces.length < run.filter((node) => node instanceof Element).length) return false;
    const runsOn = (piece, i) => i > 0 && MID_SENTENCE.test(`${pieces[i - 1].slice(-2)}\0${piece.slice(0, 2)}`);
    return pieces.some(runsOn) && !pieces.some((piece) => isDate(piece.trim())) && isProse(pieces.join(""));
  }
  function writtenRange(run) {
    const written = run.filter(isWritten);
    if (written.length === 0) return [0, 0];
    if (run.length === 1) return [0, 1];
    const size = (node) => node.textContent?.trim().length ?? 0;
    const fields = run.filter((node) => node.nodeName === "SPAN" && size(node) > 0);
    if (fields.length > 2 && sum(written, size) < 25) return [0, 0];
    let start = run.findIndex((node) => size(node) > 0);
    let end = run.findLastIndex((node) => size(node) > 0) + 1;
    while (mayBeField(run[start])) start++;
    while (mayBeField(run[end - 1])) end--;
    return [start, end];
  }
  function linesOf(parts) {
    const lines = [];
    function read7(nodes, position) {
      const seen = /* @__PURE__ */ new Map();
      let count = 0;
      let run = [];
      function enter(node) {
        if (!(node instanceof Element)) return;
        const name = nameOf(node);
        const nth = seen.get(name) ?? 0;
        seen.set(name, nth + 1);
        if (node.firstChild || node.shadowRoot) read7(childrenOf(node), positionOf(node, name, nth, position));
      }
      function addLine(nodes2, at, nth) {
        const text = nodes2.map((node) => node.textContent).join("").replace(/\s+/g, " ").trim();
        lines.push({ ...at, place: `${at.place}#${nth}`, nodes: nodes2, text });
      }
      function endRun() {
        if (!run.some(isWritten) && isSplitSentence(run)) {
          const longest = (
            /** @type {Element} */
            maxBy(run, (node) => node.textContent?.trim().length ?? 0)
          );
          addLine(run, { ...positionOf(longest, nameOf(longest), 0, position), owner: position.owner }, 0);
        } else {
          const [start, end] = writtenRange(run);
          run.slice(0, start).forEach(enter);
          if (end > start) addLine(run.slice(start, end), position, count++);
          run.slice(end).forEach(enter);
        }
        run = [];
      }
      for (const node of nodes) {
        if (node instanceof Text) run.push(node);
        else if (!(node instanceof Element) || NON_TEXT.test(node.localName)) continue;
        else if (!BLOCK.test(node.localName)) run.push(node);
        else {
          if (run.length > 0) endRun();
          enter(node);
        }
      }
      if (run.length > 0) endRun();
    }
    const [first] = parts;
    const outside = {
      owner: first,
      block: first,
      name: "",
      kind: "",
      place: "",
      depth: 0,
      link: null,
      inControl: false,
      inHeading: false
    };
    if (parts.length === 1) read7(childrenOf(first), positionOf(first, first.localName, 0, outside));
    else read7(parts, { ...outside, block: first.parentElement ?? first });
    return lines;
  }

  // extension/src/content/find/structure/body-lines.js
  function bodyLinesOf({ lines }, template) {
    const { body, fields, datesAndRatings, usualKinds, besideBody, isBoilerplate, weigh } = template;
    const LONGEST_FIELD = 60;
    const OPENING4 = 30;
    function likelihood(line) {
      if (line.place === body.place) return 3 * Math.max(weigh(line), 0.3);
      const isName2 = line.depth !== body.depth && isName(line.text);
      if (line.kind !== body.kind) return besideBody.has(line.kind) || isName2 ? 0 : weigh(line) / 100;
      if (fields.has(line.place) && line.text.length < LONGEST_FIELD) return 0;
      return weigh(line) / (1 + Math.abs(line.depth - body.depth)) ** 3;
    }
    function fullCopyOf(shown2) {
      if (!lines.some(({ owner, text }) => owner === shown2.owner && endsInEllipsis(text))) return shown2;
      const opening = shown2.text.slice(0, OPENING4);
      const isFull = ({ owner, text }) => owner !== shown2.owner && text.startsWith(opening) && !endsInEllipsis(text);
      return lines.find(isFull) ?? shown2;
    }
    const likeliest = maxBy(
      lines,
      (line) => likelihood(line) * (line.owner.className === body.owner.className ? 1 : 0.1)
    );
    if (!likeliest) return [];
    const core = fullCopyOf(likeliest);
    function withWrappers(element) {
      const parent = element.parentElement;
      return parent && textOf(parent) === textOf(element) ? withWrappers(parent) : element;
    }
    function captionedBox(line) {
      const caption = lines[lines.indexOf(line) - 1];
      if (!caption || !isBoilerplate(caption)) return void 0;
      const box = line.owner.contains(caption.owner) ? line.owner : withWrappers(line.owner).parentElement;
      return box?.contains(caption.owner) ? withWrappers(box) : void 0;
    }
    function iconBox({ owner }) {
      const [icon, box] = [owner.previousElementSibling, owner.parentElement];
      const hasIcon = icon && (icon.localName === "svg" || icon.querySelector("svg"));
      return hasIcon && box && textOf(box) === textOf(owner) ? withWrappers(box) : void 0;
    }
    function isFurtherParagraph({ owner, block, kind, name }) {
      if (kind !== core.kind) return block === core.block && name === core.name && !usualKinds.has(kind);
      if (owner.className !== core.owner.className) return false;
      const inLikeBox = block.parentNode === core.block.parentNode && block.className && nameOf(block) === nameOf(core.block);
      return owner.parentNode === core.owner.parentNode || block === core.block || inLikeBox;
    }
    function isFurtherSection(line) {
      if (nameOf(line.owner) !== nameOf(core.owner)) return false;
      const [box, coreBox] = [line, core].map((section2) => captionedBox(section2) ?? iconBox(section2));
      return box && coreBox && box.parentNode === coreBox.parentNode;
    }
    function reach(outward) {
      let reached = 0;
      for (const [i, line] of outward.entries()) {
        const isInside = core.owner.contains(line.owner);
        if (!isInside && datesAndRatings.has(line.place)) break;
        const isField = fields.has(line.place) && !captionedBox(line) && !isFurtherSection(line);
        if (isBoilerplate(line) && (line.text.length < LONGEST_FIELD || line.kind !== core.kind) || isField && isInside)
          continue;
        if (isField || !(isInside || isFurtherParagraph(line) || isFurtherSection(line))) break;
        if (!isDate(line.text) || hasSentence(line.text)) reached = i + 1;
      }
      return reached;
    }
    const at = lines.indexOf(core);
    return lines.slice(at - reach(lines.slice(0, at).reverse()), at + 1 + reach(lines.slice(at + 1)));
  }

  // extension/src/content/find/structure/rating-column.js
  function isBesideIcon({ parentElement, firstElementChild }) {
    if (firstElementChild?.matches("svg, img, i")) return true;
    return parentElement !== null && textOf(parentElement).length < 40 && !!parentElement.querySelector("svg, img");
  }
  function marksOf({ parts }, notation) {
    return parts.flatMap((part) => {
      const marks = scopesOf(part).flatMap((scope) => marksIn(scope, notation));
      return marks.map((mark) => {
        let path2 = notation.bare ? nameOf(mark.element) : "";
        for (let up = mark.element; up !== part; up = parentOf(up) ?? part) path2 += ` ${up.localName}`;
        return { ...mark, path: path2 };
      });
    });
  }
  var vary = (marks) => marks.some(({ value }) => value !== marks[0].value);
  function areBareRatings(marks) {
    const elements = marks.map(({ element }) => element);
    if (elements.some((element) => element.closest("button, [role=button], h2, h3"))) return false;
    if (elements.every((element) => element.closest("h4, h5, h6")) && marks.some(({ value }) => value % 0.5 !== 0))
      return false;
    if (elements.some((element) => /\d[.,]\d/.test(element.textContent))) return true;
    if (elements.some(({ parentElement: box }) => box && textOf(box).length < 20 && box.querySelector("button")))
      return false;
    const isCounting = (number) => /^\d+ ?\D{3,20}$/.test(textOf(number.parentElement ?? number));
    const areHigh = !elements.some(isCounting) && mean(marks, ({ value }) => value) >= 3;
    return marks.every(({ value }) => value <= 5) && (areHigh || elements.every(isBesideIcon));
  }
  function areRowNumbers(marks) {
    const steps = marks.slice(1).map(({ value }, i) => Math.sign(value - marks[i].value));
    if (marks.length > 3) return steps.every((step) => step !== 0 && step === steps[0]);
    return marks.length === 3 && marks.every(({ value }, i) => value === i + 1);
  }
  function isPlausible({ notation, marks, coverage }) {
    const areAllFullWidth = marks.every(({ value }) => value === 100);
    const areOnOneScale = marks.every(({ best }) => best === marks[0].best);
    if (!areOnOneScale || !notation.unambiguous && (areAllFullWidth || notation.bare && areRowNumbers(marks)))
      return false;
    if (notation.mustVary) return vary(marks) && coverage === 1 && marks.some(({ value }) => value >= 4);
    return !notation.bare || coverage >= 0.9 && areBareRatings(marks);
  }
  function toColumn(notation, path2, marks, coverage) {
    const scale = marks.some(({ value }) => value > 5) ? 10 : 5;
    const isAlike = ({ element }) => nameOf(element) === nameOf(marks[0].element);
    function of(item) {
      const own = marksOf(item, notation);
      const mark = own.find((other) => other.path === path2) ?? (notation.unambiguous && own.find(isAlike));
      return mark ? outOfFive(mark, scale) : null;
    }
    return { notation, marks, coverage, of };
  }
  function columnsIn(sample, notation) {
    const byItem = sample.map((item) => Map.groupBy(marksOf(item, notation), ({ path: path2 }) => path2));
    return [...new Set(byItem.flatMap((paths) => [...paths.keys()]))].flatMap((path2) => {
      const groups = byItem.map((paths) => paths.get(path2) ?? []).filter(({ length }) => length > 0);
      const marks = groups.map(([first]) => first);
      const column = toColumn(notation, path2, marks, marks.length / sample.length);
      const isSingle = mean(groups, ({ length }) => length) < 1.5;
      if (!isPlausible(column) || !isSingle && (notation.bare || notation.mustVary) && groups.some(vary)) return [];
      return { column, quality: column.coverage * (isSingle ? 1 : 0.8) * (vary(marks) ? 1 : 0.7) };
    });
  }
  function learnRating(sample) {
    let best = null;
    let most = 0;
    for (const [rank, notation] of NOTATIONS.entries()) {
      const trust = (notation.unambiguous ? 1.5 : notation.bare || notation.mustVary ? 0.7 : 1) * 0.97 ** rank;
      if (trust <= most) break;
      for (const { column, quality } of columnsIn(sample, notation)) {
        if (quality * trust > most) [best, most] = [column, quality * trust];
      }
    }
    return best;
  }

  // extension/src/content/find/structure/compare-items.js
  function compareItems(sample) {
    const LONGEST_FIELD = 60;
    const LONGEST_COUNTED = 300;
    const signatureOf = ({ kind, text }) => `${kind} ${text.length < LONGEST_FIELD ? text.replace(/\d+/g, "0") : text}`;
    const signatures = groupCounts(sample.map(({ lines }) => lines.map(signatureOf)));
    const kinds = groupCounts(sample.map(({ lines }) => lines.map(({ kind }) => kind)));
    const allLines = sample.flatMap(({ lines }) => lines);
    const byPlace = Map.groupBy(allLines, ({ place }) => place);
    function isBoilerplate(line) {
      const repeats = signatures.get(signatureOf(line)) ?? 0;
      return line.inControl || repeats >= 2 && repeats > 0.5 * (kinds.get(line.kind) ?? 0);
    }
    function computeWeight(line) {
      const { text } = line;
      if (isBoilerplate(line) || !/[^\d\s.,()]{2}/.test(text) || isDate(text) || readRatingText(text)) return 0;
      const length = Math.min(lengthOf(text), LONGEST_COUNTED) ** 0.7;
      const penalties = [line.link, line.inHeading, isName(text)].filter(Boolean).length;
      return length * 0.4 ** penalties * (hasSentence(text) ? 1.3 : 1);
    }
    const weights = /* @__PURE__ */ new Map();
    function weigh(line) {
      const weight = weights.get(line) ?? computeWeight(line);
      weights.set(line, weight);
      return weight;
    }
    function toColumn2(lines) {
      const openings = groupCounts(lines.map(({ text }) => [text.slice(0, 5)]));
      const startAlike2 = Math.max(...openings.values()) > Math.max(1, 0.7 * lines.length);
      const length = mean(lines, ({ text }) => lengthOf(text));
      const stops = share(lines, ({ text }) => /\S{3}[.。]$|: ./.test(text));
      return {
        lines,
        length,
        startAlike: startAlike2,
        isProse: length >= LONGEST_FIELD || stops >= 0.5,
        coverage: lines.length / sample.length,
        weight: sum(lines, weigh) * (startAlike2 ? 0.5 : 1)
      };
    }
    function linesBefore(line) {
      const lines = sample.find((item) => item.lines.includes(line))?.lines ?? [];
      return lines.slice(0, lines.indexOf(line)).reverse();
    }
    const columns = new Map([...byPlace].map(([place, lines]) => [place, toColumn2(lines)]));
    return { columns, kinds, isBoilerplate, weigh, linesBefore };
  }

  // extension/src/content/find/structure/seller-reply.js
  function reviewBeforeReply(reply, { columns, weigh, linesBefore }) {
    const SHORTEST_REVIEW = 20;
    const [example] = reply.lines;
    const before = linesBefore(example);
    const replyPath = [...ancestorsOf(example.owner), example.owner];
    const isDateLine = ({ text }) => isDate(text);
    const sharedDepth = ({ owner }) => [...ancestorsOf(owner), owner].filter((element, depth) => element === replyPath[depth]).length;
    function weightAsReview(line) {
      const column = columns.get(line.place);
      if (!column || column.length < SHORTEST_REVIEW || column.coverage < 0.8 * reply.coverage) return 0;
      if (line.inHeading || column.startAlike || weigh(line) === 0) return 0;
      const depth = sharedDepth(line);
      const captions = before.slice(0, before.indexOf(line)).filter((caption) => sharedDepth(caption) > depth);
      const hasOwnDate = captions.some(isDateLine) && before.filter(isDateLine).length > captions.filter(isDateLine).length;
      const isCaptioned = captions.some((caption) => weigh(caption) === 0) || /^\D{3,40}:/.test(example.text);
      return hasOwnDate || column.isProse && isCaptioned && depth < replyPath.length ? column.weight : 0;
    }
    const review = maxBy(before, weightAsReview);
    return review && columns.get(review.place);
  }

  // extension/src/content/find/structure/template.js
  function learnTemplate(sample, isBody = () => false) {
    const LONGEST_TITLE2 = 120;
    const comparison = compareItems(sample);
    const { columns, kinds, isBoilerplate, weigh, linesBefore } = comparison;
    const isDateLine = ({ text }) => isDate(text);
    function chooseBody() {
      const declared = maxBy(
        columns.values(),
        ({ lines }) => sum(lines.filter(isBody), ({ text }) => text.length)
      );
      const heaviest = maxBy(columns.values(), ({ weight }) => weight);
      return declared ?? (heaviest && sample.length > 1 ? reviewBeforeReply(heaviest, comparison) ?? heaviest : heaviest);
    }
    const bodyColumn = chooseBody();
    if (!bodyColumn) return null;
    const [body] = bodyColumn.lines;
    function isField(column) {
      if (column === bodyColumn || column.coverage <= 0.6) return false;
      const mayBeParagraph = column.isProse || sample.length === 1 && column.lines[0].kind === body.kind;
      return !mayBeParagraph || share(column.lines, isDateLine) > 0.6;
    }
    function weightAsTitle(column) {
      const { lines, coverage, length, startAlike: startAlike2 } = column;
      const written = lines.filter((line) => weigh(line) > 0 && !/^[^.!?]{1,25}[:：]|\*\*|^[♥♡]+$/.test(line.text));
      const areNames = share(lines, ({ text }) => isName(text) || /\d/.test(text)) > 0.7;
      if (coverage < (lines[0].kind === body.kind ? 0.9 : 0.3) || length > LONGEST_TITLE2) return 0;
      if (written.length < 0.6 * lines.length || startAlike2 || areNames) return 0;
      return written.length * (lines[0].inHeading ? 3 : Number(isField(column)));
    }
    function holdsDatesOrRatings({ lines, coverage }) {
      const isOne = ({ text }) => isDate(text) || readRatingText(text.replace(/^\D{2,20}: /, ""));
      return sample.length > 1 && coverage > 0.8 && share(lines, isOne) > 0.8;
    }
    const above = new Set(bodyColumn.lines.flatMap(linesBefore).flatMap(({ place }) => columns.get(place) ?? []));
    const title = maxBy(above, weightAsTitle);
    const fields = [...columns].filter(([, column]) => column === title || isField(column));
    const withBody = sample.filter(({ lines }) => lines.some(({ kind }) => kind === body.kind));
    const usualKinds = [...kinds].filter(([, count]) => count > 0.6 * sample.length).map(([kind]) => kind);
    const areDated2 = share(sample, ({ lines }) => lines.some(isDateLine)) > 0.85;
    return {
      body,
      title: title?.lines[0] ?? null,
      fields: new Set(fields.map(([place]) => place)),
      datesAndRatings: new Set([...columns].flatMap(([place, column]) => holdsDatesOrRatings(column) ? place : [])),
      usualKinds: new Set(usualKinds),
      besideBody: new Set(withBody.flatMap(({ lines }) => lines.map(({ kind }) => kind))),
      isBoilerplate,
      weigh,
      fits({ lines }) {
        const own = new Set(lines.map(({ kind }) => kind));
        const likeness = share(usualKinds, (kind) => own.has(kind));
        if (!areDated2) return likeness >= 0.5;
        return likeness >= 0.7 && own.has(body.kind) || likeness >= 0.3 && lines.some(isDateLine);
      }
    };
  }

  // extension/src/content/find/structure/read-item.js
  function learnRules(sample, isBody) {
    const template = learnTemplate(sample, isBody);
    return template && { template, rating: learnRating(sample) };
  }
  var isWithin2 = (line, other) => line.owner !== other.owner && !BLOCK.test(line.owner.localName) && other.owner.contains(line.owner);
  function proseOf(body) {
    const parts = body.flatMap((line, i) => {
      const [before, next] = [body[i - 1], body[i + 1]];
      const isWhole = before && isWithin2(line, before) && line.nodes.length === line.owner.childNodes.length;
      const runsOn = next && (isWithin2(line, next) || isWithin2(next, line));
      return [...isWhole ? [line.owner] : line.nodes, runsOn ? "" : "\n"];
    });
    return read3(parts);
  }
  function isLabel2(line, template) {
    if (!line || !LABEL.test(line.text)) return false;
    return Boolean(line.link) || template.isBoilerplate(line) || !line.text.includes(" ") || !isName(line.text);
  }
  function readItem(item, { template, rating }) {
    const { parts, lines } = item;
    const body = bodyLinesOf(item, template);
    const above = body.length > 0 ? lines.slice(0, lines.indexOf(body[0])) : lines;
    const title = above.find(({ place }) => place === template.title?.place) ?? above.find(({ kind, place }) => kind === template.title?.kind && !template.fields.has(place));
    const written = body.filter((line) => !(template.isBoilerplate(line) && isPromptOrNote(line.text)));
    const { text, expands } = proseOf(written.length > 0 ? written : body);
    const last = body.at(-1);
    const after = last && lines[lines.indexOf(last) + 1];
    const label = isLabel2(after, template) ? after : void 0;
    const cutsOff = label && /^(\.{3}|…)/.test(label.text) && !endsInEllipsis(text);
    const withoutRating = (words) => rating?.notation.leading ? words.replace(LEADING_RATING, "") : words;
    return {
      element: (
        /** @type {HTMLElement} */
        parts[0]
      ),
      ...parts.length > 1 && { companions: parts.slice(1) },
      textElements: [...new Set([...title ? [title] : [], ...body].map(({ owner }) => owner))],
      title: title ? withoutRating(title.text) : null,
      text: withoutRating(cutsOff ? `${text}…` : text),
      rating: rating?.of(item) ?? null,
      expands: expands || Boolean(label && last?.owner.contains(label.owner)),
      hasControlAfter: Boolean(label)
    };
  }

  // extension/src/content/find/structure/sibling-runs.js
  function siblingRuns(seeds) {
    const LONGEST_RUN = 20;
    const parent = seeds[0].parentNode;
    if (!parent || seeds.some((seed) => seed.parentNode !== parent)) return null;
    const siblings = [...parent.children].filter((child) => !isOurs(child));
    const places = new Map(siblings.map((sibling, place) => [sibling, place]));
    const at = seeds.map((seed) => places.get(seed) ?? 0);
    const strides = at.slice(1).map((place, i) => place - at[i]);
    if (strides.some((stride) => stride > LONGEST_RUN) || share(strides, (stride) => stride > 1) < 0.7) return null;
    const names = siblings.map(nameOf);
    const startsAt = (back) => back < Math.min(...strides) && siblings[at[0] - back]?.localName !== "hr" && at.every((place) => names[place - back] === names[at[0] - back]);
    let before = 0;
    while (startsAt(before + 1)) before++;
    const starts = at.map((place) => place - before);
    const last = starts[starts.length - 1];
    const usual = new Set(names.slice(starts[0], last));
    let end = last + before + 1;
    const longest = siblings[end]?.localName === "p" ? LONGEST_RUN : Math.max(...strides);
    while (end < last + longest && usual.has(names[end])) end++;
    return starts.map(
      (start, i) => siblings.slice(start, starts[i + 1] ?? end).filter(({ localName }) => localName !== "hr")
    );
  }

  // extension/src/content/find/structure/list-reader.js
  function withoutStrays(level) {
    const lists = [...Map.groupBy(level, ({ parentNode }) => parentNode).values()];
    return lists.find(({ length }) => length >= Math.max(4, level.length - 2)) ?? level;
  }
  function createListReader(classify) {
    const SAMPLE = 16;
    const SHORTEST_REVIEW = 20;
    const MOST_LINES_ALONE = 40;
    const LANDMARKS = ["h1", "main", "nav"];
    const lists = [];
    const taken = /* @__PURE__ */ new Set();
    const aroundTaken = /* @__PURE__ */ new Set();
    const tried = /* @__PURE__ */ new Map();
    const singles = /* @__PURE__ */ new Map();
    const inLists = /* @__PURE__ */ new Set();
    function isFree(element) {
      if (taken.size === 0) return true;
      return !aroundTaken.has(element) && !taken.has(element) && !ancestorsOf(element).some((up) => taken.has(up));
    }
    function toItem(parts) {
      const item = parts.length === 1 && singles.get(parts[0]) || { parts, lines: linesOf(parts) };
      if (parts.length === 1) singles.set(parts[0], item);
      return item;
    }
    function sampleOf(runs) {
      if (runs.length <= SAMPLE) return runs;
      const sized = runs.map((run) => ({ run, size: sum(run, (part) => part.textContent.length) }));
      sized.sort((a, b) => a.size - b.size);
      return Array.from({ length: SAMPLE }, (_, i) => sized[Math.floor((i + 0.5) * runs.length / SAMPLE)].run);
    }
    function withSiblings(runs) {
      if (runs.length === 1 || runs.some((run) => run.length > 1)) return runs;
      const parents = new Set(runs.map(([element]) => (
        /** @type {ParentNode} */
        element.parentNode
      )));
      const siblings = [...parents].flatMap(({ children }) => [...children]);
      return siblings.filter((other) => other.localName === runs[0][0].localName && isFree(other)).map((other) => [other]);
    }
    function withoutUnratedLists(cards) {
      const byList = [...Map.groupBy(cards, ({ element }) => element.parentNode).values()];
      const isRated2 = (list) => list.some(({ rating }) => rating !== null);
      return byList.some(isRated2) ? byList.filter((list) => list.length < 3 || isRated2(list)).flat() : cards;
    }
    function withoutReplies(cards) {
      const rated = cards.filter(({ rating }) => rating !== null);
      if (2 * rated.length < cards.length) return cards;
      const classes = new Set(rated.flatMap(({ element }) => [...element.classList]));
      const isReply = (name) => !classes.has(name) && /answer|reply|response/i.test(name);
      return cards.filter(({ element, rating }) => rating !== null || ![...element.classList].some(isReply));
    }
    function take(items, rules) {
      for (const part of items.flatMap(({ parts }) => parts)) {
        taken.add(part);
        for (let up = parentOf(part); up && !aroundTaken.has(up); up = parentOf(up)) aroundTaken.add(up);
      }
      const cards = items.map((item) => readItem(item, rules));
      lists.push({ rules, name: nameOf(items[0].parts[0]), cards: withoutReplies(withoutUnratedLists(cards)) });
    }
    function readRuns(runs) {
      if (runs.length === 0) return false;
      const holds = (run, selector) => run.some((part) => part.querySelector(selector));
      const isUsual = (tag) => runs.length > 1 && runs.slice(0, 3).every((run) => holds(run, tag));
      const never = LANDMARKS.filter((tag) => !isUsual(tag)).join();
      const sampled = sampleOf(runs).filter((run) => !never || !holds(run, never));
      if (runs.length > 1 && sampled.length < 2) return false;
      if (!sampled.some((run) => sum(run, (part) => textOf(part).length) >= SHORTEST_REVIEW)) return false;
      if (sampled.length > 2) for (const [first] of sampled) inLists.add(first);
      const rules = classify(sampled.map(toItem), runs[0][0]);
      const items = rules ? withSiblings(runs).map(toItem).filter(rules.template.fits) : [];
      if (!rules || items.length === 0) return false;
      const wider = runs.length < SAMPLE && items.length > runs.length && classify(sampleOf(items.map(({ parts }) => parts)).map(toItem), runs[0][0]);
      take(items, wider || rules);
      return true;
    }
    function hasUnlikeParts(run) {
      const written = run.filter((part) => /\S/.test(part.textContent));
      return new Set(written.map((part) => nameOf(part) + (part.className ? "" : part.childElementCount))).size > 1;
    }
    function readLevel(level, narrow) {
      if (level.length < 2 || tried.get(level[0]) === level.length) return false;
      tried.set(level[0], level.length);
      const elements = level.filter(isFree);
      if (elements.length === 0) return true;
      if (elements.length === 1) return false;
      const alone = elements.map((element) => [element]);
      const runs = siblingRuns(elements);
      const belongTogether = runs?.every(hasUnlikeParts);
      return (belongTogether ? [runs, alone] : [alone, runs]).some((some) => some && readRuns(narrow(some)));
    }
    function readLoneItem(seed) {
      for (const element of ancestorsOf(seed).reverse()) {
        if (!isFree(element)) return;
        const like = lists.find(({ name }) => name === nameOf(element));
        const item = like && toItem([element]);
        if (item && like.rules.template.fits(item) && item.lines.some(({ place }) => place === like.rules.template.body.place)) {
          return take([item], like.rules);
        }
      }
    }
    return {
      /**
       * @param {Element[][][]} groups What `candidateLists` makes of elements that may each be in a review.
       * @param {(runs: Element[][]) => Element[][]} [narrow] Leaves those of a list's items that are worth classifying.
       */
      readLists(groups, narrow = (runs) => runs) {
        for (const levels of groups)
          levels.some((level) => readLevel(level, narrow) || readLevel(withoutStrays(level), narrow));
        if (lists.length === 0) return;
        for (const [innermost] of groups) if (innermost?.length === 1) readLoneItem(innermost[0]);
      },
      /**
       * Reads a page's only review: the smallest of some nested elements that has a rating and prose.
       * @param {Element[]} nested
       * @param {(run: Element[]) => boolean} isRated
       */
      readAlone(nested, isRated2) {
        if (nested.some((element) => inLists.has(element))) return false;
        const fresh = nested.filter((element) => tried.get(element) !== 1 && !element.querySelector(LANDMARKS.join()));
        for (const element of fresh) tried.set(element, 1);
        const first = isRated2(fresh.slice(-1)) ? fresh.findIndex((element) => isRated2([element])) : fresh.length;
        return fresh.slice(first).some((element) => toItem([element]).lines.length <= MOST_LINES_ALONE && readRuns([[element]]));
      },
      found: () => lists.map(({ cards }) => ({ cards }))
    };
  }

  // extension/src/content/find/by-json-ld.js
  var OPENING = 24;
  var SHORTEST = 10;
  function openingOf2(text) {
    return text.slice(0, 6 * OPENING).replace(/<[^>]*>|&(amp;)?#?\w+;|[^a-zA-Z0-9\u0370-\u1fff\u3040-\ud7af]/g, "").slice(0, OPENING);
  }
  function locate(roots2, declared) {
    const found = /* @__PURE__ */ new Map();
    for (const root of roots2) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        const text = (
          /** @type {Text} */
          node
        );
        const review = text.length >= SHORTEST && declared.get(openingOf2(text.data.trimStart()));
        if (review && text.parentElement?.matches("body :not(script, style)")) found.set(text.parentElement, review);
      }
    }
    return found;
  }
  function findByJsonLd(roots2, { document: document2 }) {
    const declared = /* @__PURE__ */ new Map();
    for (const review of jsonLd(document2, /\b(User)?Review\b/)) {
      const opening = openingOf2(String(review.reviewBody ?? review.description ?? ""));
      if (opening.length >= SHORTEST) declared.set(opening, review);
    }
    if (declared.size === 0) return [];
    const bodies = locate(roots2, declared);
    function withDeclared(card) {
      const review = declared.get(openingOf2(card.text));
      const { ratingValue, bestRating } = review?.reviewRating ?? {};
      return { ...card, rating: ratingValue && readDeclared(ratingValue, bestRating) || card.rating };
    }
    const reader = createListReader(
      (sample) => learnRules(
        sample,
        ({ owner, block, nodes }) => [owner, block, nodes[0]].some((node) => bodies.has(
          /** @type {Element} */
          node
        ))
      )
    );
    reader.readLists(candidateLists([...bodies.keys()]));
    return reader.found().map(({ cards }) => ({ cards: cards.map(withDeclared) }));
  }

  // extension/src/content/find/outermost.js
  function outermost(elements) {
    const kept = [];
    for (const element of elements) if (!kept.at(-1)?.contains(element)) kept.push(element);
    return kept;
  }

  // extension/src/content/find/by-microdata.js
  var REVIEW = `[itemprop=review], [itemprop=reviews], [itemtype$="/Review"], [itemtype$="/UserReview"],
    [typeof=Review], [typeof$=":Review"], [typeof$="/Review"]`;
  var SCOPE = "[itemscope], [typeof]";
  function property(item, name, nested = false) {
    const found = selectAll([item], `[itemprop~=${name}], [property~=${name}], [property$=":${name}"]`);
    return found.filter((part) => {
      const scope = part.parentElement?.closest(SCOPE);
      return nested || !scope || scope.contains(item);
    });
  }
  function shown(item, ...names) {
    for (const name of names) {
      const parts = property(item, name).filter((part) => /\S/.test(part.textContent));
      if (parts.length > 0) return outermost(parts);
    }
    return [];
  }
  function ratingOf(item) {
    const rating = property(item, "reviewRating")[0] ?? item;
    const [value, best] = ["ratingValue", "bestRating"].map((name) => {
      const part = property(rating, name, true)[0];
      return part?.getAttribute("content") ?? part?.textContent;
    });
    return value ? readDeclared(value, best) : read2(rating);
  }
  var bodyOf = (item) => shown(item, "reviewBody", "description", "text").filter((part) => !part.matches("h2, h3, h4, h5"));
  function findNotes(items, prompts) {
    const OPENING4 = 16;
    const boxes = items.flatMap((item) => [...bodyOf(item)[0]?.querySelectorAll(":scope > * ~ div[class]") ?? []]);
    const questions = prompts.filter((prompt) => isQuestion(prompt.textContent));
    const notes = boxes.filter((box) => !questions.some((question) => box.contains(question)));
    const alike = Map.groupBy(notes, (box) => textOf(box).slice(0, OPENING4));
    return [...alike].flatMap(([opening, same]) => same.length > 1 && opening.length === OPENING4 ? same : []);
  }
  function findPrompts(items) {
    const FEWEST = 3;
    const leaves = items.map((item) => selectAll(bodyOf(item), ":not(:has(*))"));
    const counts = groupCounts(leaves.map((some) => some.map(textOf)));
    const isRepeated = (text) => (counts.get(text) ?? 0) >= Math.max(FEWEST, 0.6 * items.length);
    const isPrompt = (text) => isRepeated(text) && isPromptOrNote(text);
    return leaves.flatMap((some, i) => {
      const prompts = some.filter((leaf) => isPrompt(textOf(leaf)));
      const length = (parts) => sum(parts, (part) => part.textContent.replace(/\s/g, "").length);
      return prompts.length > 0 && length(prompts) < length(bodyOf(items[i])) ? prompts : [];
    });
  }
  function read4(element, notes) {
    const title = shown(element, "headline", "name").slice(0, 1);
    const body = bodyOf(element);
    const isExtra = (part) => notes.has(part) || title.includes(
      /** @type {HTMLElement} */
      part
    ) || !body.includes(
      /** @type {HTMLElement} */
      part
    ) && part.matches(`dl, div:has(> dl), ${SCOPE}`);
    return {
      element,
      textElements: [...title, ...body],
      title: read3(title).text || null,
      ...read3(
        body.flatMap((part) => [part, "\n"]),
        isExtra
      ),
      rating: ratingOf(element)
    };
  }
  function findByMicrodata(roots2) {
    const items = selectAll(roots2, REVIEW);
    if (items.length === 0) return [];
    const prompts = findPrompts(items);
    const notes = /* @__PURE__ */ new Set([...findNotes(items, prompts), ...prompts]);
    const cards = items.filter((item, i) => !item.contains(items[i + 1] ?? null) && !item.querySelector("h1")).map((item) => read4(item, notes));
    const shownCards2 = cards.filter(({ element }) => /\S/.test(element.textContent));
    const holdsDate = ({ text }) => text.includes("\n") && text.split("\n").some((line) => isDate(line) && !hasSentence(line));
    const areWholeCards = shownCards2.length > 1 && share(shownCards2, holdsDate) > 0.8;
    if (!areWholeCards && share(shownCards2, ({ text }) => text) >= 0.2) return [{ cards: shownCards2 }];
    const reader = createListReader((sample) => learnRules(sample));
    reader.readLists(candidateLists(shownCards2.map(({ element }) => element)));
    const declared = new Map(shownCards2.map(({ element, rating }) => [element, rating]));
    const withRating = (card) => ({ ...card, rating: declared.get(card.element) ?? card.rating });
    return reader.found().map(({ cards: cards2 }) => ({ cards: cards2.map(withRating) })).filter(({ cards: cards2 }) => cards2.some(({ text }) => isProse(text)));
  }

  // extension/src/content/find/dialogs.js
  var isShut = (element) => element.closest("[aria-hidden=true], [inert]") !== null || hasLayout(element) && getComputedStyle(element).visibility === "hidden";
  function coversPage(dialog) {
    if (isShut(dialog) || !dialog.checkVisibility()) return false;
    if (![dialog, ...ancestorsOf(dialog)].some((box) => getComputedStyle(box).position === "fixed")) return false;
    const { left, right, top: top2, bottom } = dialog.getBoundingClientRect();
    return right > 0 && left < innerWidth && bottom > 0 && top2 < innerHeight;
  }
  var openDialogs = (roots2) => selectAll(roots2, "dialog[open], [role=dialog], [aria-modal=true]").filter(coversPage);

  // extension/src/content/find/known-sites.js
  function shopAt({ hostname }) {
    const isHere = (host) => host.startsWith("*.") ? `.${hostname}`.endsWith(host.slice(1)) : hostname === host;
    return SITES.find(({ hosts }) => hosts?.some(isHere)) ?? null;
  }
  var isNeverReviewed = (address) => shopAt(address)?.noReviewsAt?.test(address.pathname) ?? false;
  function mayHaveReviews(document2, address) {
    const signs = shopAt(address)?.reviewSigns;
    return !isNeverReviewed(address) && (!signs || document2.querySelector(signs) !== null);
  }

  // extension/src/content/find/by-site.js
  function ratingOf2(card, { rating, fullStar, scale }) {
    const stars = fullStar ? card.querySelectorAll(fullStar).length : 0;
    if (stars > 0) return outOfFive({ value: stars }, scale);
    const shown2 = rating === ":scope" ? card : rating && card.querySelector(rating);
    return shown2 ? read2(shown2, scale) : null;
  }
  function read5(element, layout) {
    const isOmitted = (part) => Boolean(layout.omit && part.matches(layout.omit));
    function select(selector) {
      const parts = selector ? selectAll([element], selector) : [];
      return layout.omit ? parts.filter((part) => !element.contains(part.closest(layout.omit ?? ""))) : parts;
    }
    const title = select(layout.title).slice(0, 1);
    const body = select(layout.body).filter((part, _, [first]) => part.parentNode === first.parentNode);
    const { text, expands } = read3(body, isOmitted);
    const next = body.at(-1)?.nextElementSibling;
    return {
      element,
      textElements: [...title, ...body],
      title: read3(title, isOmitted).text || null,
      text,
      rating: ratingOf2(element, layout),
      expands,
      hasControlAfter: Boolean(next && LABEL.test(textOf(next).slice(0, 50))),
      leftOut: Boolean(layout.cutOff && element.querySelector(layout.cutOff))
    };
  }
  function cardsOf(roots2, layout) {
    const cards = outermost(selectAll(roots2, layout.card)).map((element) => read5(element, layout));
    return share(cards, ({ text, leftOut }) => text || leftOut) >= 0.2 ? cards : [];
  }
  function readSites(roots2, sites) {
    const groups = sites.flatMap((site) => site.layouts.map((layout) => ({ site, layout, cards: cardsOf(roots2, layout) }))).filter(({ cards }) => cards.length > 0);
    const full = groups.filter(({ layout }) => !layout.featured);
    return full.some(({ cards: [{ element }] }) => isShown(element) && !isShut(element)) ? full : groups;
  }
  function findBySite(roots2, { address }) {
    const widgets = SITES.filter(({ hosts }) => !hosts);
    const anyWidget = widgets.flatMap(({ layouts }) => layouts.map(({ card }) => card)).join();
    const hasWidget = () => anyWidget && roots2.some((root) => root.querySelector(anyWidget));
    const own = readSites(roots2, [shopAt(address) ?? []].flat());
    return own.length > 0 || !hasWidget() ? own : readSites(roots2, widgets);
  }

  // extension/src/content/find/structure/item-queries.js
  function selectIn({ parts }, selector) {
    return [...parts.filter((part) => part.matches(selector)), ...selectAll(parts.flatMap(scopesOf), selector)];
  }
  function containsMark({ parts }, { element }) {
    return parts.some((part) => contains(part, element));
  }

  // extension/src/content/find/structure/signals.js
  var LONGEST_PRICE = 40;
  var mostHave = (items, test) => share(items, ({ others }) => others.some(test)) > 0.5;
  var areDated = (items) => mostHave(items, ({ text }) => isDate(text)) || share(items, (item) => selectIn(item, "time, [datetime]").length > 0) > 0.5;
  var arePriced = (items) => mostHave(items, ({ text }) => text.length < LONGEST_PRICE && hasPrice(text));

  // extension/src/content/find/structure/bylines.js
  var LONGEST_BYLINE = 60;
  var LONGEST_BARE_DATE = 18;
  var NAMED_AS_AUTHOR = /author|user|nick|reviewer|byline|credit|avatar|(customer|client|guest)[-_]?name/i;
  var SIGNATURE = /^\S+ [A-ZА-Я]\.(,|$)|^[a-z]+[_.]?\w*\d$|\*\*|^([-–—~] ?|([Bb]y|von|par|por) )[A-ZА-Я]/;
  var isSignature = ({ text }) => text.length < LONGEST_BYLINE && SIGNATURE.test(text);
  var bylineTest = (template) => (line) => {
    const { text, place } = line;
    if (text.length >= LONGEST_BYLINE || place === template.title?.place || template.isBoilerplate(line)) return false;
    return isDate(text) ? text.length > LONGEST_BARE_DATE : template.weigh(line) > 0 || isName(text);
  };
  var mayHaveAuthors = (items, template) => mostHave(items, bylineTest(template));
  function areSigned(items, template) {
    const mayBeByline = bylineTest(template);
    function isSigned(item) {
      const { lines, body, others, text } = item;
      const bylines = others.filter((line) => mayBeByline(line) && !/^\S.*\S{3}[.!]$/.test(line.text));
      if (bylines.length === 0 || body.length === 0) return false;
      const follows = (line) => lines.indexOf(line) > lines.indexOf(body[0]) && !line.link;
      const isQuoted = /^["“„«「]/.test(text) || others.some((line) => /^["“„«「]$/.test(line.text));
      const hasAvatar = selectIn(item, "img").length > 0 && bylines.some((line) => isName(line.text));
      return isQuoted || hasAvatar && bylines.length > 1 || bylines.some((line) => follows(line) || NAMED_AS_AUTHOR.test(line.kind) || line.owner.closest("cite"));
    }
    const hasSignature = ({ others }) => others.some((line) => !template.isBoilerplate(line) && isSignature(line));
    return share(items, isSigned) > 0.7 || share(items, hasSignature) >= 0.3;
  }

  // extension/src/content/find/structure/css-rating.js
  function haveCssOnlyRating(items) {
    const MOST_VARIANTS = 6;
    const variantOf = (element) => `${element.className} ${element.getAttribute("style")}`;
    function isScale(element) {
      const steps = [...element.children];
      if (steps.length === 0)
        return /(^|[; ])width: ?\d+0%/.test(element.getAttribute("style") ?? "") && !element.textContent.trim() && element.localName !== "img";
      const isStep = (step) => step.localName === steps[0].localName && textOf(step).length <= 3;
      return [5, 10].includes(steps.length) && steps.every(isStep) && !element.querySelector("a[href], img, input");
    }
    if (share(items, (item) => selectIn(item, ":not(svg *)").some(isScale)) > 0.7) return true;
    const empties = items.map(
      (item) => Map.groupBy(
        selectIn(item, ":is(i, span, div):empty:not(button *, a *)"),
        (empty) => `${nameOf(empty.parentElement ?? empty)} ${empty.localName}`
      )
    );
    return [...groupCounts(empties.map((slots) => slots.keys()))].some(([slot, count]) => {
      const variants = new Set(empties.map((slots) => slots.get(slot)?.map(variantOf)[0]));
      return count === items.length && variants.size > 1 && variants.size <= MOST_VARIANTS;
    });
  }

  // extension/src/content/find/structure/groups.js
  function areGroups(items, { notation }) {
    function isGroup({ parts, lines }) {
      const marks = parts.flatMap((part) => marksIn(part, notation)).map(({ element }) => element);
      if (marks.length < 2) return false;
      const holdsOne = (box) => marks.filter((mark) => contains(box, mark)).length === 1;
      const boxes = marks.flatMap((mark) => ancestorsOf(mark).find(holdsOne) ?? []);
      const inBox = Map.groupBy(lines, ({ owner }) => boxes.find((box) => contains(box, owner)));
      const withProse = boxes.filter((box) => inBox.get(box)?.some(({ text }) => isProse(text)));
      return withProse.length > 1 && (inBox.get(void 0) ?? []).every(({ text }) => isDate(text));
    }
    return share(items, isGroup) >= 0.3;
  }

  // extension/src/content/find/structure/listings.js
  var BUY = /\b(cart|basket|bag|warenkorb|panier|carrito|carrello|carrinho)\b/i;
  var BYLINE = /^(review|reviewed|written|posted) by /i;
  var COUNT = /^\(\d[\d.,]*[kK]?( \S+)?\)$|^\d[\d.,]*[kK]? \S{4,}$|^\d[\d.,]*\d\d[kK]?$|^[1-9]\d$/;
  function leadingLinks(items, template) {
    const links = /* @__PURE__ */ new Map();
    for (const item of items) {
      const upToBody = item.lines.slice(0, item.lines.indexOf(item.body[item.body.length - 1]) + 1);
      const isTitled = upToBody.some(
        ({ place, link: link2, inHeading }) => place === template.title?.place && inHeading && !link2
      );
      const linked = (isTitled ? item.body : upToBody).filter(
        (line) => line.link && template.weigh(line) > 0 && !BYLINE.test(textOf(line.link))
      );
      const heading = maxBy(
        linked,
        ({ text, inHeading }) => inHeading || !isName(text) ? text.length : 0
      );
      const link = item.parts[0].closest("a[href]") ?? heading?.link;
      if (link) links.set(item, link);
    }
    const targets = new Set([...links.values()].map((link) => link.getAttribute("href")));
    return targets.size > Math.max(1, items.length / 2) ? links : null;
  }
  function areTeasers(items, links) {
    function isTeaser(item) {
      const link = links.get(item);
      if (!link) return false;
      const isName2 = item.lines.every((line) => line.link !== link || line.text.length < 32) && item.lines.some((line) => line.link === link && isName(line.text));
      const pictures = selectIn(item, "img").map((picture) => picture.closest("a")?.getAttribute("href"));
      return !isName2 && pictures.includes(link.getAttribute("href"));
    }
    return share(items, isTeaser) > 0.5;
  }
  function areAverages(items, { marks }) {
    function isCounted(mark) {
      const { element, hasCount } = mark;
      const item = items.find((item2) => containsMark(item2, mark));
      const next = item?.lines.find(
        ({ nodes, text }) => element.compareDocumentPosition(nodes[0]) === Node.DOCUMENT_POSITION_FOLLOWING && !readRatingText(text) && !/^([1-5]([.,]\d)?|\/? ?10|\/ ?5)$/.test(text)
      );
      const line = item?.lines.find(({ nodes }) => nodes.length > 1 && nodes[0] === element);
      const rest = line?.text.slice(textOf(element).length).trim() ?? "";
      return hasCount || COUNT.test(rest) && !isDate(rest) || next && COUNT.test(next.text) && !isDate(next.text);
    }
    return share(marks, isCounted) > 0.5;
  }
  var areOffers = (items) => mostHave(items, ({ text, inControl }) => inControl && BUY.test(text));

  // extension/src/content/find/text/topics.js
  function anyOf(...lines) {
    const pattern = new RegExp(lines.join("|"));
    return { test: (text) => pattern.test(text.toLowerCase()) };
  }
  var REVIEWS = anyOf(
    "(?<!p)review(?!e[dr])|testimonial|bewertung|rezension|erfahrungsbericht|kunden(stimmen|meinung)|\\bavis\\b|témoignage",
    "opini(ón|on[ei]s?|ões|e|i)|reseña|valoraci|testimoni|avaliaç|depoimento|recen[sz]|beoordeling|ervaringen|omdöme",
    "anmeldelse|omtale|arvostelu|hodnocení|értékelés|vélemény|değerlendirme|αξιολογ|κριτικ|отзыв|відгук|ulasan|đánh giá",
    "รีวิว|تقييم|آراء|مراجعات|ביקורות|חוות דעת|समीक्षा|レビュー|口コミ|クチコミ|お客様の声|评价|評價|点评|리뷰|후기|상품평",
    "\\b(seller|customer|buyer|guest|client|patient)s?'? (feedback|comments|experiences)|comment\\w+ (des? |de los |dos? )?client",
    "\\b(customers?|guests|clients|buyers|people) (say|said|are saying|think|loved)\\b",
    "sagen unsere kunden|kunden sagen|dicen (nuestros|los) clientes|disent nos clients|klanten zeggen|klanten vinden|cosa dicono|dicono di noi",
    "happy customers|guest ?book|gästebuch|livre d.or"
  );
  var QUESTIONS = anyOf(
    "question|answer|\\bask(ed)?\\b|faq|q ?& ?a|(\\b|_)(qa|qna)(\\b|_)|frage|pregunta|pergunta|dúvida|domand|vragen|pytani",
    "fråg|spør(gs|s)mål|kysymy|dotaz|kérdés|întreb|\\bsoru|ερωτήσ|вопрос|питанн|pertanyaan|hỏi|คำถาม|أسئلة|שאלות|質問",
    "问答|問答|問い?合わ?せ|提问|咨询|문의|질문"
  );
  var COMMENTS = anyOf(
    "comment|kommentar|comentario|discussion|forum|replies|responses|thoughts on|комментари|コメント"
  );
  var REVIEWS_IN_A_SHOP = anyOf("feedback|yorum|评论|評論|ความคิดเห็น|نظرات|comentários");
  var NO_REVIEWS = anyOf(
    "\\(0\\)|^0 \\D+$|\\bno (customer )?reviews|be the first to (review|write|leave|rate)|none yet|noch keine|aucun avis|pas encore|no hay|nessuna recens",
    "nog geen|brak opinii|нет отзыв|отзывов (пока )?нет|ありません|暂无|없습니다"
  );
  var NOT_A_LIST = anyOf('[a-z”"] review\\b(?! ?\\(\\d)|^review [a-z]|^opini[oó]n$');
  var BY_CRITICS = anyOf("editor|expert|critic\\b|critics|\\bpress|media review|professional|redaktion|experten");
  var BY_CUSTOMERS = anyOf("customer|user|owner|guest|buyer|travell?er|kunden|client|klant|покупател|クチコミ|口コミ");
  var IN_A_REVIEW = anyOf(
    "(this|report) review|reviewed (on|in|by)|(verified|certified) (buyer|purchase|customer|owner|review)",
    "recommends? this|^(not )?recommended$",
    "diese (bewertung|rezension)|verifizierter kauf|cet avis|cette évaluation|^(non )?recommandé$|achat vérifié|esta (opinión|reseña|avaliação)",
    "compra verificada|questa recensione|acquisto verificato|deze review|отзыв полезен|このレビュー"
  );
  var IN_A_QUESTION = anyOf(
    "(this|best|\\d) (question|answer)|(asked|answered) (by|on)|diese (frage|antwort)|cette (question|réponse)",
    "esta (pregunta|respuesta|pergunta|resposta)|questa (domanda|risposta)"
  );
  var topicsIn = (label) => ({
    reviews: REVIEWS.test(label),
    reviewsInAShop: REVIEWS_IN_A_SHOP.test(label),
    questions: QUESTIONS.test(label),
    comments: COMMENTS.test(label)
  });
  var namesAList = (caption) => !NOT_A_LIST.test(caption) || /^(customer|product|user) review$/i.test(caption);
  var namesCritics = (heading) => BY_CRITICS.test(heading);
  var namesCustomers = (heading) => BY_CUSTOMERS.test(heading) || /\d+\)|\d \D{0,12}reviews/i.test(heading);
  var saysNoReviews = (text) => NO_REVIEWS.test(text);
  var callsItselfReview = (text) => IN_A_REVIEW.test(text);
  var callsItselfQuestion = (text) => IN_A_QUESTION.test(text);

  // extension/src/content/find/structure/preceding-elements.js
  function precedingElements(element, levels) {
    const NEAREST = 3;
    const preceding = [];
    for (const step of [element, ...ancestorsOf(element).reverse().slice(0, levels)]) {
      let taken = 0;
      for (let before = step.previousElementSibling; before && taken < NEAREST; before = before.previousElementSibling) {
        if (before.matches("h1") || before.querySelector("h1")) return preceding;
        if (isOurs(before) || NON_TEXT.test(before.localName)) continue;
        preceding.push(before);
        taken++;
      }
    }
    return preceding;
  }

  // extension/src/content/find/structure/threads.js
  var DECLARED = "[itemtype$='/Comment'], [itemtype$='/Question'], [itemtype$='/Answer']";
  var QUESTION_MARKER = /^Q[:.]( |$)/;
  var ASKS = /^((is|are|does|do|can|will|would) (it|this|these|they|my|i|you)|(where|when|how|what) (is|are|do|does|can|long|many|much)) [^.!]*$/i;
  var IN_A_POST = /^(quote|zitieren|citer|citar|цитировать)$|^(posts|messages|beiträge|mensajes|joined):/i;
  var POST_NUMBER_OR_SUBJECT = /^#\d+$|^(Re|RE|AW): /;
  function areComments(items) {
    const isPost = (item) => selectIn(item, DECLARED).length > 0 || item.others.some(({ text }) => POST_NUMBER_OR_SUBJECT.test(text));
    return share(items, isPost) > 0.5;
  }
  var arePosts = (items) => mostHave(items, ({ text }) => IN_A_POST.test(text));
  var callThemselvesReviews = (items) => mostHave(items, ({ text }) => callsItselfReview(text));
  var isInForm = (item) => selectIn(item, "textarea").length > 0;
  function shareAsking(items, { isBoilerplate }) {
    const asks = (line) => QUESTION_MARKER.test(line.text) || !isBoilerplate(line) && (isQuestion(line.text) || ASKS.test(line.text));
    const upToBody = ({ lines, body }) => body.length > 0 ? lines.slice(0, lines.indexOf(body[body.length - 1]) + 1) : lines;
    return share(items, (item) => upToBody(item).some(asks));
  }
  function areQuestions(items, template) {
    if (shareAsking(items, template) >= 0.4) return true;
    if (mostHave(items, ({ text }) => callsItselfQuestion(text))) return true;
    const lists = [...Map.groupBy(items, ({ parts }) => parts[0].parentNode).values()];
    const questions = lists.map(
      ([{ parts }]) => precedingElements(parts[0], 3).filter((element) => element.textContent.length < 2e3).flatMap((element) => linesOf([element])).find(({ text }) => text.length > 15 && isQuestion(text))
    );
    return new Set(questions.flatMap((line) => line?.text ?? [])).size > Math.max(1, lists.length / 2);
  }
  function areNested(items, { body }) {
    const isInner = ({ kind, depth }) => kind === body.kind && depth > body.depth;
    return items.some(({ others }) => others.some(isInner) && others.filter(({ text }) => isDate(text)).length > 1);
  }

  // extension/src/content/find/structure/user-written.js
  function userWrittenItems(sample, template) {
    const items = sample.filter(template.fits).map((item) => {
      const body = bodyLinesOf(item, template);
      const others = item.lines.filter((line) => !body.includes(line));
      return { ...item, body, others, text: body.map(({ text }) => text).join(" ") };
    });
    return items.length >= sample.length / 2 && areUserWritten(items, template) ? items : [];
  }
  function startAlike(items) {
    const opening = items.length > 2 ? 10 : 40;
    return items.length > 1 && new Set(items.map(({ text }) => text.slice(0, opening))).size === 1;
  }
  function areUserWritten(items, template) {
    const SHORTEST_PROSE = 12;
    const MOST_DATES = 7;
    const texts = items.map(({ text }) => text).filter(Boolean);
    const isProse2 = (text) => lengthOf(text) >= SHORTEST_PROSE && !isName(text);
    const differ = items.length === 1 || new Set(texts).size > Math.max(1, 0.15 * items.length);
    function isOneText({ body, others, lines }) {
      const dates = new Set(others.map(({ text }) => text).filter(isDate));
      return dates.size <= MOST_DATES && sum(body, template.weigh) > 0.15 * sum(lines, template.weigh);
    }
    return texts.some(isProse2) && differ && share(items, isOneText) >= 0.3;
  }

  // extension/src/content/find/structure/classify.js
  function areReviews(sample, { template, rating }, page, first) {
    const LONGEST_NAME = 60;
    const items = userWrittenItems(sample, template);
    if (items.length === 0) return false;
    const mostHave2 = (test) => mostHave(items, test);
    const dated = areDated(items);
    const priced = arePriced(items);
    const links = leadingLinks(items, template);
    const areHeadedAsQuestions = () => page.labelOf(first).topic === "questions";
    const areDiscussion = () => areComments(items) || areQuestions(items, template);
    function ratesTheItems({ marks, coverage, notation }) {
      const bodyOf2 = (mark) => items.find((item) => containsMark(item, mark))?.body ?? [];
      const isTyped = (mark) => bodyOf2(mark).some(({ owner }) => owner === mark.element);
      const wrapsBody = (mark) => bodyOf2(mark).some(({ owner }) => owner !== mark.element && mark.element.contains(owner));
      if (notation.unambiguous && share(marks, wrapsBody) > 0.5) return false;
      const needed = dated && notation.unambiguous ? 0.25 : 0.6;
      const standWithBodies = share(marks, (mark) => bodyOf2(mark).some(({ kind }) => kind === template.body.kind)) >= 0.3;
      return coverage >= needed && standWithBodies && (coverage > 0.8 || share(marks, isTyped) < 0.5);
    }
    function passUnrated() {
      if (!dated || priced || links || items.length === 1 || page.isArticle()) return false;
      if (areDiscussion() || areHeadedAsQuestions() || areNested(items, template)) return false;
      return (page.isProduct() || page.hasAverageAbove(items[0])) && haveCssOnlyRating(items);
    }
    function passAlone(rating2) {
      const [{ text }] = items;
      const hasAuthor = mostHave2(
        (line) => isName(line.text) || isSignature(line) || isDate(line.text) && line.text.length > 25
      );
      const isOwn = Number.isInteger(rating2.marks[0].value) && !rating2.notation.bare && !areAverages(items, rating2);
      const isReport = hasSentence(text) && lengthOf(text) >= 45 && !isQuestion(text);
      if (!dated || priced || !hasAuthor || !isOwn || !isReport || isInForm(items[0])) return false;
      return page.isShop() && !areDiscussion() && !areHeadedAsQuestions();
    }
    function passUndated({ marks, notation }) {
      const isName2 = (line) => isName(line.text) && !template.isBoilerplate(line);
      const mayBeName = (line) => !line.inControl && line.place !== template.title?.place && line.text.length < LONGEST_NAME && (template.weigh(line) > 0 || isName2(line));
      const areProse = share(items, ({ text }) => isProse(text)) >= 0.4;
      const areWhole = share(marks, ({ value }) => Number.isInteger(value)) > 0.7;
      if (priced || links || !areProse || !areWhole) return false;
      const areCallsToAction = mostHave2((line) => template.isBoilerplate(line) && line.owner.closest("a"));
      if (!notation.unambiguous && areCallsToAction && marks.every(({ value }) => value === 5)) return false;
      return notation.bare ? items.length > 2 && items[0].parts.length === 1 && mostHave2(isName2) : mostHave2(mayBeName);
    }
    function passBare({ marks }) {
      function looksLikeRating(mark) {
        const start = items.find((item) => containsMark(item, mark))?.body[0]?.nodes[0];
        const comesFirst = !start || mark.element.compareDocumentPosition(start) & Node.DOCUMENT_POSITION_FOLLOWING;
        return /\d[.,]\d/.test(mark.element.textContent) || comesFirst && isBesideIcon(mark.element);
      }
      if (share(marks, looksLikeRating) > 0.8) return page.isShop();
      const areOfAProduct = page.isProduct() || callThemselvesReviews(items);
      return !links && (areOfAProduct || !dated && items.length >= 5 && page.isShop());
    }
    if (rating && areGroups(items, rating)) return false;
    if (links && (priced || areTeasers(items, links))) return false;
    if (priced && areOffers(items)) return false;
    if (!rating || !ratesTheItems(rating)) return passUnrated();
    const areNames = items.every(({ body, text }) => body[0]?.link && !isProse(text));
    if ((!dated || priced || links || areNames) && areAverages(items, rating)) return false;
    if (sample.length === 1) return passAlone(rating);
    if (!dated && !passUndated(rating)) return false;
    if (rating.notation.unambiguous) return shareAsking(items, template) < 0.75;
    if (priced || areDiscussion()) return false;
    if ((rating.notation.bare || rating.notation.mustVary) && areHeadedAsQuestions()) return false;
    if (rating.notation.bare) return passBare(rating);
    if (page.isShop()) return true;
    const areRanks = mostHave2(({ text }) => /^\D+: ?\d[\d,.]*$/.test(text));
    return !(areRanks || rating.notation.mustVary || areNested(items, template));
  }

  // extension/src/content/find/structure/probes.js
  var COUNT2 = 3;
  var LARGEST_REVIEW = 600;
  var LONGEST_PRICE2 = 40;
  var ONE_REVIEW = /^(customer|product|user)?[-_]?review([-_]*(item|card|entry))?$/i;
  var LINKED_HEADING = ":is(h2, h3, h4) a[href], a[href] :is(h2, h3, h4)";
  var isSmall2 = (run) => sum(run, (part) => part.getElementsByTagName("*").length) < LARGEST_REVIEW;
  var isRated = (run) => run.flatMap(scopesOf).some(showsOwnRating);
  var isPriced = (run) => run.flatMap(shortTexts).some(({ data }) => data.trim().length < LONGEST_PRICE2 && hasPrice(data));
  function isTile(run, withSentence) {
    const [tile] = run;
    const isTerse = !run.some((part) => withSentence.has(part));
    const linksAway = tile.matches("a[href]") || tile.querySelector("a[href] img, a[href] picture");
    return Boolean(linksAway && (isTerse || tile.querySelector(LINKED_HEADING))) && isPriced(run);
  }
  var isNamedReview = ({ classList }) => [...classList].some((name) => ONE_REVIEW.test(name));
  var isBare = (element) => element.matches("a[href], :is(p, li):not(:has(> *))") && !isNamedReview(element) && !readLeading(element);

  // extension/src/content/find/structure/classify-labelled.js
  function areLabelledReviews(sample, { template, rating }, page, first) {
    const LONGEST_NAME = 32;
    const items = userWrittenItems(sample, template);
    if (items.length < Math.min(2, sample.length) || startAlike(items)) return false;
    const label = page.labelOf(first);
    const areRatedReviews = label.topic === "reviews" && rating !== null && !rating.notation.bare && !rating.notation.mustVary;
    if (areRatedReviews ? shareAsking(items, template) >= 0.75 : areQuestions(items, template))
      return false;
    const dated = areDated(items);
    const priced = arePriced(items);
    const links = leadingLinks(items, template);
    if (areComments(items) && !(rating && page.isProduct())) return false;
    const mayGivePricePaid = areRatedReviews && label.isOfCustomers && dated && !areOffers(items);
    if (links && (priced && !mayGivePricePaid || areTeasers(items, links))) return false;
    const haveAuthors = mayHaveAuthors(items, template);
    const haveButtons = share(items, (item) => selectIn(item, "button, [role=button]").length > 0) > 0.5;
    const areProse = share(items, ({ text }) => isProse(text)) >= 0.4;
    function isSummary(rating2) {
      const { marks } = rating2;
      if (marks.length > 2 && marks.every(({ value }, i) => value === 5 - i)) return true;
      const areWhole = marks.every(({ value }) => Number.isInteger(value));
      if (areAverages(items, rating2)) return Boolean(links) || priced || !haveAuthors || !areWhole;
      return !areWhole && (Boolean(links) || !haveAuthors);
    }
    function linksToArticle(item) {
      const linked = item.others.filter(({ link }) => link);
      const profiles = linked.filter((line) => line.text.length < LONGEST_NAME).map(({ link }) => link?.getAttribute("href"));
      const pictures = selectIn(item, "a[href] img").map((picture) => picture.closest("a")?.getAttribute("href"));
      const isReadMoreLink = (line) => template.isBoilerplate(line) && LABEL.test(line.text);
      return linked.some(isReadMoreLink) || pictures.length > 0 && !pictures.some((target) => profiles.includes(target));
    }
    function hasSubject() {
      const signs = [label.topic === "reviews", label.names.reviews, callThemselvesReviews(items)];
      const isHeaded = label.isOfCustomers || label.isDirect && !links;
      return isHeaded || signs.filter(Boolean).length > 1 || page.isProduct() || page.isBusiness();
    }
    function passUnrated() {
      if (priced || page.isArticle() || label.topic === "comments" || label.topic === "none") return false;
      if (areNested(items, template) && !(label.isDirect && page.isProduct())) return false;
      if (arePosts(items) || label.names.comments && !page.isProduct()) return false;
      if (!hasSubject()) return false;
      if (share(items, ({ body }) => body.some(({ kind }) => kind === template.body.kind)) < 0.6) return false;
      const areByCustomers = haveAuthors && (label.isOfCustomers || callThemselvesReviews(items));
      if (!rating && !haveButtons && !areByCustomers && (links || share(items, linksToArticle) > 0.5)) return false;
      const hasScale = rating !== null || haveCssOnlyRating(items);
      if (dated) return haveAuthors || hasScale || haveButtons || label.isDirect && page.isProduct();
      const areNamedSo = label.isDirect && page.isProduct() && items.every(({ parts }) => isNamedReview(parts[0]));
      if (areNamedSo && areProse && !links) return true;
      const isVouchedFor = label.isDirect || callThemselvesReviews(items);
      return haveAuthors && areProse && !links && (hasScale || isVouchedFor && areSigned(items, template));
    }
    if (items.length === 1) return haveAuthors && (dated || rating !== null) && !priced && !isInForm(items[0]);
    if (!rating) return passUnrated();
    if (!dated && isSummary(rating)) return false;
    const { unambiguous, bare, mustVary } = rating.notation;
    if (bare || mustVary || links && !(unambiguous && haveAuthors && (haveButtons || label.isOfCustomers)))
      return passUnrated();
    return dated || areProse;
  }

  // extension/src/content/find/structure/labelled-lists.js
  var INNERMOST = 2;
  var MOST_LISTS = 3;
  function isLabelled(level, page) {
    const { topic, names } = page.labelOf(level[0]);
    if (topic === "questions" || names.questions) return false;
    if (topic === "reviews" || names.reviews || names.reviewsInAShop && page.isProduct()) return true;
    return level.slice(0, 2).every((item) => callsItselfReview(item.textContent));
  }
  function withoutQuestions(level, page) {
    const lists = [...Map.groupBy(level, ({ parentNode }) => parentNode).values()];
    if (lists.length === 1 || lists.length > MOST_LISTS) return level;
    return lists.filter(([first]) => page.labelOf(first).topic !== "questions").flat();
  }
  function mayBeReviews(level) {
    const first = level.slice(0, COUNT2);
    return level.length > 1 && !first.every(isBare) && first.every((item) => isSmall2([item]));
  }
  var labelledLists = (groups, page) => groups.map(
    (levels) => levels.slice(0, INNERMOST).filter(mayBeReviews).map((level) => withoutQuestions(level, page)).filter((level) => level.length > 1 && isLabelled(level, page))
  );

  // extension/src/content/find/structure/captions.js
  var LONGEST2 = 80;
  var LEVELS = 9;
  var SIBLINGS = 3;
  var HEADINGS = 6;
  var LARGEST = 12;
  var SECTION = "section, article, aside, dialog, details, [role=tabpanel], [role=region], [role=dialog]";
  var CHOSEN_TAB = "[aria-selected=true], .active, .is-active, .selected, .current, li.on";
  var CONTROL = "a, button, label, select, input, [role=tab], [role=button]";
  var rankOf = (heading) => Number(heading.localName[1]);
  function plainCaption(element) {
    if (NON_TEXT.test(element.localName) || element.getElementsByTagName("*")[LARGEST]) return "";
    const tab = element.querySelector(CHOSEN_TAB);
    if (!tab && (element.matches(CONTROL) || element.querySelector(CONTROL))) return "";
    const text = textOf(tab ?? element);
    return text.length <= LONGEST2 ? text : "";
  }
  function accessibleName(box) {
    const id = box.getAttribute("aria-labelledby");
    const label = id && /** @type {Document} */
    box.getRootNode().getElementById(id);
    return (label ? textOf(label) : box.ariaLabel ?? "").slice(0, LONGEST2);
  }
  function createCaptionReader() {
    const headingsByRoot = /* @__PURE__ */ new Map();
    function outlineAbove(item) {
      const root = (
        /** @type {Document} */
        item.getRootNode()
      );
      const headings = headingsByRoot.get(root) ?? selectAll([root], "h1, h2, h3, h4");
      headingsByRoot.set(root, headings);
      let [before, after] = [0, headings.length];
      while (before < after) {
        const middle = before + after >> 1;
        if (item.compareDocumentPosition(headings[middle]) === Node.DOCUMENT_POSITION_PRECEDING) before = middle + 1;
        else after = middle;
      }
      const outline = [];
      for (const heading of headings.slice(Math.max(0, before - HEADINGS), before).reverse()) {
        if (outline.every((nearer) => rankOf(heading) < rankOf(nearer))) outline.push(heading);
      }
      return outline;
    }
    return function captionsAbove(item) {
      const headings = outlineAbove(item);
      const captions = [];
      let step = item;
      for (let level = 0; level < LEVELS && step && step.localName !== "body"; level++) {
        let before = step.previousElementSibling;
        for (let seen = 0; before && seen < SIBLINGS; before = before.previousElementSibling) {
          if (isOurs(before)) continue;
          if (before.contains(headings[0] ?? null)) break;
          const text = plainCaption(before);
          if (text) captions.push({ element: before, text, isHeading: false, isOwn: true });
          seen++;
        }
        step = parentOf(step);
        if (!step) break;
        const name = accessibleName(step);
        if (name) captions.push({ element: step, text: name, isHeading: false, isOwn: true });
        while (headings.length > 0 && step.contains(headings[0])) {
          const [element] = headings.splice(0, 1);
          const text = textOf(element) || (element.querySelector("img")?.alt ?? "");
          const isInOtherBlock = step.matches("body, main") && element.parentElement !== step;
          const isFar = isInOtherBlock && !ancestorsOf(element).slice(-4).includes(step);
          const isOwn = !isInOtherBlock && (element.closest(SECTION)?.contains(item) ?? true);
          if (!isFar && text.length <= LONGEST2) captions.push({ element, text, isHeading: true, isOwn });
        }
      }
      return captions;
    };
  }

  // extension/src/content/find/structure/labels.js
  var NAMING = ["class", "id", "data-testid", "data-test"];
  var LONGEST_PLAIN_CAPTION = 40;
  var INVITATION = /^(write|leave|add|how|donnez|laissez|schreib|escrib|deja)|guidelines|policy/i;
  function namesOf(item) {
    const [parent, child] = [parentOf(item), childrenOf(item).find((node) => node instanceof Element)];
    const near = [parent && parentOf(parent), parent, item, child, child?.firstElementChild];
    const names = near.flatMap((element) => NAMING.map((name) => element?.getAttribute(name) ?? ""));
    return [...names, item.closest("[id=reviews i]")?.id].join(" ");
  }
  function topicOf({ text, isHeading }, isProduct) {
    if (!isHeading && (text.length > LONGEST_PLAIN_CAPTION || isProse(text))) return null;
    const { reviewsInAShop, questions, comments, ...words } = topicsIn(text);
    const reviews = words.reviews && namesAList(text);
    if (reviews && questions) return null;
    if (questions) return "questions";
    if (comments && (!reviews || /(comments|responses|thoughts) (on|to)|review comments/i.test(text))) return "comments";
    if (reviews && namesCritics(text) && !namesCustomers(text)) return "none";
    if (reviews || reviewsInAShop && isProduct()) return "reviews";
    if (reviewsInAShop) return "comments";
    return isHeading && isQuestion(text) ? "questions" : null;
  }
  function createLabeller(isProduct) {
    const captionsAbove = createCaptionReader();
    const known2 = /* @__PURE__ */ new Map();
    function labelOf2(item) {
      const captions = captionsAbove(item);
      const at = captions.findIndex((caption2, i) => (caption2.isOwn || i === 0) && topicOf(caption2, isProduct));
      const caption = captions[at];
      const topic = caption ? topicOf(caption, isProduct) : null;
      const nearer = captions.slice(0, at + 1);
      const isEmpty = nearer.some(({ element, text }) => saysNoReviews(text) && isShown(element));
      return {
        topic: topic === "reviews" && isEmpty ? "none" : topic,
        isDirect: topic === "reviews" && caption.isOwn && !nearer.some(({ text }) => INVITATION.test(text)),
        isOfCustomers: topic === "reviews" && namesCustomers(caption.text),
        names: topicsIn(namesOf(item))
      };
    }
    return (item) => {
      const label = known2.get(item) ?? labelOf2(item);
      known2.set(item, label);
      return label;
    };
  }

  // extension/src/content/find/structure/page-context.js
  function createPageContext(document2) {
    const LARGEST_SUMMARY = 400;
    const LONGEST_PRICE3 = 20;
    const typed = selectAll([document2], "[itemtype], [typeof]");
    function declares(...types) {
      const selector = types.map((type) => `[itemtype$="/${type}"], [typeof$="${type}"]`).join();
      const inMarkup = typed.some((element) => element.matches(selector));
      return inMarkup || jsonLd(document2, new RegExp(`\\b(${types.join("|")})\\b`)).length > 0;
    }
    function once(ask) {
      let answer;
      return () => answer ??= ask();
    }
    function hasPricedHeading() {
      const heading = selectAll([document2], "h1").find((h1) => !h1.closest("a, nav") && /\S/.test(h1.textContent));
      const boxes = heading ? ancestorsOf(heading).slice(-3) : [];
      const box = boxes.find((up) => up.getElementsByTagName("*").length < LARGEST_SUMMARY);
      const isPrice = ({ data, parentElement }) => data.trim().length < LONGEST_PRICE3 && hasPrice(data) && !parentElement?.closest("a, li, nav");
      return box !== void 0 && shortTexts(box).some(isPrice);
    }
    const isProduct = once(
      () => declares("Product", "ProductGroup") || !!document2.querySelector("meta[property='og:type'][content*=product i]") || hasPricedHeading()
    );
    const isShop = once(
      () => isProduct() || declares("AggregateRating") || shortTexts(document2).some(({ data }) => hasPrice(data))
    );
    const showsRating = (element) => NOTATIONS.some(
      (notation) => notation.unambiguous && marksIn(element, notation).some((mark) => !mark.element.closest("a[href]:not([href*='#'])"))
    );
    return {
      labelOf: createLabeller(isProduct),
      isProduct,
      isShop,
      /** The page is about a place, a service or anything else that has been rated. */
      isBusiness: once(() => declares("AggregateRating", "LocalBusiness", "LodgingBusiness", "Hotel", "Restaurant")),
      /**
       * Whether a summary of the ratings comes just above an item, as it does above reviews.
       * @param {Item} item
       */
      hasAverageAbove: ({ parts }) => isShop() && precedingElements(parts[0], 3).some(showsRating),
      countsOneReview: () => selectAll([document2], "h2, h3, h4").map(textOf).some((text) => /^1 \D|\(1\)$/.test(text) && topicsIn(text).reviews),
      isDiscussion: () => declares("QAPage", "DiscussionForumPosting") && !declares("Product"),
      /** Recipes and products are often declared as articles too, but have a rating. */
      isArticle: once(() => declares("Article", "NewsArticle", "BlogPosting") && !declares("AggregateRating"))
    };
  }

  // extension/src/content/find/by-structure.js
  var MOST_UNRATED = 12;
  var MOST_DATES_ALONE = 12;
  function onlyRated(runs) {
    const first = runs.filter((run) => run.length > 1 || run[0].firstElementChild || run[0].shadowRoot).slice(0, COUNT2);
    if (first.length < 2 || !first.every(isSmall2) || first.every(isPriced)) return [];
    const firstRated = first.slice(0, -1).findIndex(isRated);
    return firstRated >= 0 && first.slice(firstRated + 1).some(isRated) ? runs : [];
  }
  function boxesAround(date, withSentence) {
    const LEVELS3 = 7;
    const nearest2 = ancestorsOf(date).slice(-LEVELS3).reverse();
    const boxes = nearest2.filter((box) => withSentence.has(box) && isSmall2([box]));
    const priced = boxes.findIndex((box) => isPriced([box]));
    return priced < 0 ? boxes : boxes.slice(0, priced);
  }
  function findByStructure(roots2, { document: document2 }) {
    const page = createPageContext(document2);
    if (page.isDiscussion()) return [];
    const { dates, sentences } = findSeeds(roots2);
    const withSentence = withAncestors(sentences);
    const reader = createListReader((sample, first) => {
      const rules = learnRules(sample);
      return rules && areReviews(sample, rules, page, first) ? rules : null;
    });
    const labelled = createListReader((sample, first) => {
      const rules = learnRules(sample);
      if (rules?.rating && rules.rating.coverage <= 0.6) rules.rating = null;
      return rules && areLabelledReviews(sample, rules, page, first) ? rules : null;
    });
    function preferRated(runs) {
      const isNoReview = (run) => !isSmall2(run) || isTile(run, withSentence);
      if (runs.slice(0, COUNT2).every(isNoReview)) return [];
      const lists = [...Map.groupBy(runs, ([first]) => first.parentNode).values()];
      const rated = lists.filter((list) => list.slice(0, MOST_UNRATED).some(isRated));
      if (rated.length > 0) return rated.flat();
      return reader.found().length === 0 && page.isShop() && !page.isArticle() ? runs : [];
    }
    const dated = candidateLists(dates);
    reader.readLists(dated, preferRated);
    if (reader.found().length > 0) return reader.found();
    const undated = candidateLists(sentences);
    reader.readLists(undated, onlyRated);
    if (reader.found().length > 0) return reader.found();
    labelled.readLists(labelledLists([...dated, ...undated], page));
    if (labelled.found().length > 0) return labelled.found();
    if (dates.length === 0 || dates.length > MOST_DATES_ALONE) return [];
    const nests = dates.map((date) => boxesAround(date, withSentence));
    if (nests.some((boxes) => reader.readAlone(boxes, isRated))) return reader.found();
    if (!page.countsOneReview()) return [];
    const isCounted = (box) => page.labelOf(box).topic === "reviews" && isLabelled([box], page);
    nests.some((boxes) => labelled.readAlone(boxes.filter(isCounted), () => true));
    return labelled.found();
  }

  // extension/src/content/find/lists.js
  var SHORTEST_REPLY = 30;
  function wrappersOf(reviews) {
    const held = /* @__PURE__ */ new Map();
    for (const { element } of reviews) {
      for (let up = parentOf(element); up && held.get(up) !== 2; up = parentOf(up)) {
        held.set(up, held.has(up) ? 2 : 1);
      }
    }
    const chains = reviews.map(({ element }) => {
      const chain = [element];
      for (let up = parentOf(element); up && held.get(up) === 1; up = parentOf(up)) chain.push(up);
      return chain;
    });
    const holdsLists = new Set([...held].filter(([, count]) => count === 2).map(([list]) => parentOf(list)));
    const usual = reviews.length === 1 ? 1 : chains.reduce((least, chain) => Math.min(least, chain.length), Infinity);
    return chains.map((chain) => {
      const top2 = chain[chain.length - 1];
      const isAlone = reviews.length === 1 || holdsLists.has(parentOf(top2));
      return (
        /** @type {HTMLElement} */
        isAlone ? chain[usual - 1] : top2
      );
    });
  }
  function mayBeReply(element) {
    const NEVER2 = "h1, h2, h3, nav, form, select, script, style, [role=heading], [role=navigation]";
    if (element.matches(`${NEVER2}, h4, h5, h6`) || element.querySelector(NEVER2)) return false;
    const text = textOf(element);
    const linked = sum(selectAll([element], "a, button"), (link) => textOf(link).length);
    return text.length - linked >= SHORTEST_REPLY && hasSentence(text);
  }
  function withReplies(reviews) {
    const elements = new Set(reviews.map(({ element }) => (
      /** @type {Element} */
      element
    )));
    const names = /* @__PURE__ */ new Set();
    return reviews.map((review, i) => {
      const next = review.element.nextElementSibling;
      if (review.companions || !next || elements.has(next) || !mayBeReply(next)) return review;
      const isDated = () => shortTexts(next).some(({ data }) => isDate(data.trim()));
      if (i === reviews.length - 1 && !names.has(nameOf(next)) && !isDated()) return review;
      names.add(nameOf(next));
      return { ...review, companions: [next] };
    });
  }
  function toLists(reviews) {
    const wrappers = wrappersOf(reviews);
    const wrapped = reviews.map((review, i) => review.companions ? review : { ...review, element: wrappers[i] });
    const byParent = Map.groupBy(wrapped, ({ element }) => (
      /** @type {Element | ShadowRoot} */
      element.parentNode
    ));
    return [...byParent].map(([container, siblings]) => ({ container, reviews: withReplies(siblings) }));
  }

  // extension/src/content/find/previews.js
  function markPreviews(cards) {
    const SHORTEST_CUT = 60;
    const { cut = [], whole = [] } = Object.groupBy(
      cards,
      ({ text }) => endsInEllipsis(text) ? "cut" : "whole"
    );
    const isDistinctive = (card, sign) => card[sign] && share(whole, (other) => other[sign]) <= 0.5;
    const longest = maxBy(cards, ({ text }) => text.length)?.text.length ?? 0;
    const atLimit = cut.filter(({ text }) => text.length >= Math.max(SHORTEST_CUT, 0.85 * longest));
    const previews = /* @__PURE__ */ new Set([
      ...cut.filter((card) => isDistinctive(card, "expands") || isDistinctive(card, "hasControlAfter")),
      ...atLimit.filter(({ expands, hasControlAfter }) => expands || hasControlAfter || atLimit.length > 1)
    ]);
    return cards.map((card) => {
      const { expands, hasControlAfter, leftOut, ...review } = card;
      return { ...review, preview: Boolean(leftOut) || previews.has(card) };
    });
  }

  // extension/src/content/find/questions.js
  function areQuestionsAndAnswers(cards) {
    if (cards.some(({ rating }) => rating !== null)) return false;
    function isNamedSo({ element }) {
      const names = [element, element.parentElement].map((box) => `${box?.getAttribute("class")} ${box?.id}`);
      return topicsIn(names.join(" ")).questions;
    }
    const asks = ({ title, text }) => isQuestion(title ?? "") || isQuestion(text);
    return share(cards, (card) => asks(card) || isNamedSo(card)) > 0.5;
  }

  // extension/src/content/find/choose-lists.js
  var LAYERS = [
    ["site", findBySite],
    ["schema", findByMicrodata],
    ["schema", findByJsonLd],
    ["structure", findByStructure]
  ];
  var MOST_FEATURED = 4;
  var OPENING2 = 40;
  var CAROUSEL = /carousel|slide|swiper|slick|flickity|\bowl-/i;
  var reviewsOf = (lists) => lists.flatMap(({ reviews }) => reviews);
  var isShown3 = ({ container }) => isShown(container);
  function isInFront(list) {
    const parent = parentOf(list.reviews[0].element);
    return isShown3(list) && !(parent && isShut(parent));
  }
  function isCarousel2({ reviews: [{ element }] }) {
    const boxes = [...ancestorsOf(element).slice(-2), element];
    return boxes.some((box) => CAROUSEL.test(`${box.getAttribute("class")} ${box.ariaRoleDescription}`));
  }
  function runLayer([layer, find], scopes, page) {
    const groups = find(scopes, page).filter(({ cards }) => !areQuestionsAndAnswers(cards));
    const all = groups.flatMap(({ cards }) => toLists(markPreviews(cards))).filter(({ reviews }) => !reviews[0].element.isContentEditable);
    const lists = [all.filter(isInFront), all.filter(isShown3)].find(({ length }) => length > 0) ?? all;
    return { layer, site: groups[0]?.site?.name ?? null, lists };
  }
  var visibilityOf = ({ lists: [list] }) => list ? 1 + Number(isShown3(list)) + Number(isInFront(list)) : 0;
  var mayBeSelection = ({ lists }) => reviewsOf(lists).length <= MOST_FEATURED || lists.every(isCarousel2);
  function withFullList(later, selection) {
    const featured = reviewsOf(selection.lists);
    const isFeatured = ({ element }) => featured.some((other) => element.contains(other.element) || other.element.contains(element));
    const full = later.lists.filter((list) => isInFront(list) && !isCarousel2(list) && !list.reviews.some(isFeatured));
    const reviews = reviewsOf(full);
    const isStrip = selection.lists.every(isCarousel2);
    if (reviews.length <= (isStrip ? 1 : featured.length)) return null;
    if (share(reviews, ({ rating }) => rating !== null) <= 0.5) return null;
    const openings = new Set(reviews.map(({ text }) => text.slice(0, OPENING2)));
    const stays = !isStrip || featured.some(({ text }) => text && openings.has(text.slice(0, OPENING2)));
    return { ...later, lists: stays ? [...full, ...selection.lists] : full };
  }
  function search(scopes, page) {
    let best = runLayer(LAYERS[0], scopes, page);
    for (const layer of LAYERS.slice(1)) {
      if (best.lists.some(isInFront) && !mayBeSelection(best)) break;
      const next = runLayer(layer, scopes, page);
      best = visibilityOf(next) > visibilityOf(best) ? next : withFullList(next, best) ?? best;
    }
    return best.lists.length > 0 ? best : null;
  }
  function chooseLists(roots2, page) {
    const inPage = search(roots2, page);
    if (!inPage) return null;
    for (const dialog of openDialogs(roots2)) {
      const inside = inPage.lists.filter(({ container }) => contains(dialog, container));
      const inDialog = inside.length > 0 ? { ...inPage, lists: inside } : search([dialog, ...roots2.filter((root) => contains(dialog, root))], page);
      if (inDialog && reviewsOf(inDialog.lists).length > 1) return inDialog;
    }
    return inPage;
  }

  // extension/src/content/find/duplicates.js
  var OPENING3 = 60;
  var openingOf3 = ({ title, text }) => (text || (title ?? "")).slice(0, 2 * OPENING3).replace(/\s/g, "").slice(0, OPENING3);
  function withoutClones2({ container, reviews }) {
    const isHidden = ({ element }) => element.matches("[aria-hidden=true], [inert], [hidden]");
    if (!reviews.some(isHidden)) return { container, reviews };
    const clones = /* @__PURE__ */ new Set();
    for (const copies of Map.groupBy(reviews, ({ element }) => textOf(element)).values()) {
      const original = copies.find(({ element }) => "reviewrankScore" in element.dataset) ?? copies.find((copy) => !isHidden(copy)) ?? copies[0];
      if (copies.some(isHidden)) {
        for (const copy of copies) if (copy !== original) clones.add(copy);
      }
    }
    return { container, reviews: reviews.filter((review) => !clones.has(review)) };
  }
  function withoutDuplicates(lists) {
    const kept = lists.map(withoutClones2);
    const seen = /* @__PURE__ */ new Set();
    for (const list of kept.toSorted((a, b) => b.reviews.length - a.reviews.length)) {
      const isDuplicate = (review) => seen.has(openingOf3(review));
      const duplicates = list.reviews.filter(isDuplicate);
      const isCopy = duplicates.length === list.reviews.length && duplicates.length > 2 || 2 * duplicates.length >= list.reviews.length && duplicates.some(({ text }) => text.length >= OPENING3 / 2);
      const isExcerpt = ({ preview }) => preview && duplicates.length < list.reviews.length;
      if (isCopy) list.reviews = list.reviews.filter((review) => !isDuplicate(review) || isExcerpt(review));
      for (const review of list.reviews) seen.add(openingOf3(review));
    }
    return kept.filter(({ reviews }) => reviews.length > 0);
  }

  // extension/src/content/find/many-products.js
  function areOfManyProducts(lists) {
    if (lists.length < 3) return false;
    const holds = groupCounts(lists.map(({ reviews }) => ancestorsOf(reviews[0].element)));
    function hasOwnPrice({ reviews }) {
      const own = ancestorsOf(reviews[0].element).find((up) => holds.get(up) === 1);
      const isInReview = (text) => reviews.some(({ element }) => element.contains(text));
      return own && shortTexts(own).some((text) => hasPrice(text.data) && !isInReview(text));
    }
    return share(lists, hasOwnPrice) > 0.5;
  }

  // extension/src/content/find/product.js
  function findProduct(document2, site) {
    const BREADCRUMBS = "[itemtype$=BreadcrumbList], [aria-label*=breadcrumb i], .breadcrumb, .breadcrumbs";
    function texts(selector, scope = document2) {
      const elements = selector && scope ? selectAll([scope], selector) : [];
      return elements.map(textOf).filter((text) => /\p{L}/u.test(text));
    }
    const strings = (names) => names.filter((name) => typeof name === "string");
    function title() {
      const declared = new Set(strings(jsonLd(document2, /\bProduct(Group)?\b/).map(({ name }) => name)));
      const shared2 = document2.querySelector("meta[property='og:title']")?.getAttribute("content");
      const inHead = [document2.title, shared2, ...declared].join("\n").toLowerCase();
      const headings = texts("h1");
      const heading = maxBy(
        headings,
        (text) => inHead.includes(text.slice(0, 25).toLowerCase()) ? text.length : 0
      );
      return heading ?? (declared.size === 1 ? [...declared][0] : null) ?? (document2.title || headings[0]) ?? null;
    }
    function breadcrumbs() {
      const shown2 = texts("a, [itemprop=name]:not(a *)", document2.querySelector(BREADCRUMBS));
      if (shown2.length > 0) return shown2;
      const items = [jsonLd(document2, /\bBreadcrumbList\b/)[0]?.itemListElement].flat();
      return strings(items.map((item) => item?.name ?? item?.item?.name));
    }
    const known2 = texts(site?.breadcrumbs);
    return { title: texts(site?.productTitle)[0] ?? title(), breadcrumbs: known2.length > 0 ? known2 : breadcrumbs() };
  }

  // extension/src/content/find/review-date.js
  var LONGEST3 = 80;
  var OTHER_DATE = /\b(since|joined|member|seit|depuis|desde)\b/i;
  var SEPARATORS = /^[•·|–—\s]+|[•·|–—\s]+$/g;
  var dayIn = (timestamp) => timestamp?.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? null;
  function dateOf({ element, companions = [], title, text }) {
    function search2(node) {
      if (node instanceof Text) {
        const line = node.length > 2 && /\S/.test(node.data) ? textOf(node).replace(SEPARATORS, "") : "";
        return line && isDate(line) && !OTHER_DATE.test(line) && line !== title && !text.includes(line) ? line : null;
      }
      if (!(node instanceof Element) || NON_TEXT.test(node.localName)) return null;
      if (node.localName !== "time") return first(childrenOf(node));
      const shown2 = textOf(node);
      return isDate(shown2) ? shown2 : dayIn(node.getAttribute("datetime")) ?? (shown2.slice(0, LONGEST3) || null);
    }
    function first(nodes) {
      for (const node of nodes) {
        const date = search2(node);
        if (date) return date;
      }
      return null;
    }
    function declared() {
      const holder = element.querySelector("[itemprop=datePublished][content], [class*=timestamp][data-content]");
      return dayIn(holder?.getAttribute("content") ?? holder?.getAttribute("data-content"));
    }
    return first([element, ...companions]) ?? declared();
  }

  // extension/src/content/find/find-reviews.js
  function criticalUrl(shop, { origin, pathname }) {
    for (const { from, to } of [shop?.critical ?? []].flat()) {
      const match = from.exec(pathname);
      if (match) return origin + to.replace(/\$(\d)/g, (_, group) => match[group]);
    }
    return null;
  }
  function findReviews(document2, address, roots2 = findRoots(document2)) {
    const found = mayHaveReviews(document2, address) ? chooseLists(roots2, { document: document2, address }) : null;
    if (!found) return null;
    const lists = withoutDuplicates(found.lists);
    if (areOfManyProducts(lists)) return null;
    for (const review of lists.flatMap(({ reviews }) => reviews)) review.date = dateOf(review);
    const shop = shopAt(address);
    return {
      ...found,
      lists,
      product: findProduct(document2, shop),
      criticalUrl: criticalUrl(shop, address),
      criticalNeedsSignIn: shop?.criticalNeedsSignIn ?? false
    };
  }

  // extension/src/content/find/overall/histogram.js
  var STARS = [5, 4, 3, 2, 1];
  var LONGEST_ROW = 200;
  var LARGEST_ROW = 60;
  var MOST_SIBLINGS = 12;
  var NUMBER = /(\d+(?:[.,\xa0\u202f]\d+)*)(\s?%|[kK]\b)?/g;
  var meanOf = (shares) => sum(STARS, (stars) => stars * shares[stars - 1]);
  function numbersIn(row) {
    return shortTexts(row).flatMap(
      ({ data }) => [...data.matchAll(NUMBER)].map(([, digits, unit = ""]) => {
        const value = Number(digits.replace(/\D(?=\d{3}(\D|$))/g, "").replace(",", "."));
        return /k/i.test(unit) ? value * 1e3 : value;
      })
    );
  }
  function isRowOf(row, stars) {
    const numbers = numbersIn(row);
    if (numbers[0] === stars && (numbers.length > 1 || barOf(row) !== void 0)) return true;
    if (row.textContent.match(/★/g)?.length === stars) return true;
    return [row, ...row.querySelectorAll("[aria-label], [title], [alt], [data-rating]")].some((part) => {
      const label = part.ariaLabel ?? part.getAttribute("title") ?? part.getAttribute("alt") ?? "";
      const phrases = label.split(/(?<![\d.,])(?=\d)/);
      const namesStars = [label, ...phrases].some((phrase) => readRatingText(phrase)?.value === stars);
      return namesStars || part.getAttribute("data-rating") === String(stars);
    });
  }
  function barOf(row) {
    const meter = row.querySelector("[aria-valuenow], progress[value], meter[value]");
    const fill = [...row.querySelectorAll("[style*='%']")].at(-1);
    const value = meter?.getAttribute("aria-valuenow") ?? meter?.getAttribute("value") ?? fill?.getAttribute("style")?.match(/(?:^|[; ])(?:width|--[\w-]+): ?([\d.]+)%/)?.[1];
    return value ? Number.parseFloat(value) : void 0;
  }
  function readRows(rows) {
    if (rows.some((row) => textOf(row).length > LONGEST_ROW || hasPrice(row.textContent))) return [];
    const labelled = [rows, rows.toReversed()].find((some) => some.every((row, i) => isRowOf(row, STARS[i])));
    const ordered = labelled ?? rows;
    const bars = ordered.map(barOf);
    const hasBars = bars.some((bar) => bar !== void 0);
    const figures = ordered.map((row, i) => {
      const numbers = numbersIn(row);
      const startsWithLabel = ordered.every((other, j) => numbersIn(other)[0] === STARS[j]);
      const rest = numbers.slice(Number(startsWithLabel));
      const others = rest.filter((number) => number !== STARS[i]);
      return others.length > 2 ? void 0 : others[0] ?? rest.at(-1);
    });
    const hasFigures = figures.every((figure) => figure !== void 0);
    if (!hasBars && !(labelled && hasFigures)) return [];
    const amounts = (hasFigures ? figures : bars).map((amount) => amount ?? 0).reverse();
    const total = sum(amounts, Number);
    if (!(total > 0)) return [];
    const areCounts = hasFigures && !rows.some((row) => row.textContent.includes("%"));
    const shares = amounts.map((amount) => amount / total);
    return [{ shares, count: areCounts ? total : null, isLabelled: labelled !== void 0 }];
  }
  function histogramsIn(roots2, cards) {
    const scopes = (
      /** @type {ParentNode[]} */
      [...roots2]
    );
    const parents = selectAll(scopes, ":nth-of-type(5):not(svg *, option)").flatMap((row) => row.parentElement ?? []);
    const histograms = [...new Set(parents)].flatMap((parent) => {
      if (parent.childElementCount > MOST_SIBLINGS) return [];
      const rows = [...parent.children].filter(
        (row) => !row.getElementsByTagName("*")[LARGEST_ROW] && (/\d/.test(row.textContent) || barOf(row) !== void 0)
      );
      if (rows.length < STARS.length || [...rows, parent, ...ancestorsOf(parent)].some((box) => cards.has(box)))
        return [];
      return rows.slice(STARS.length - 1).flatMap((_, start) => readRows(rows.slice(start, start + STARS.length)));
    });
    return histograms.sort((a, b) => Number(b.isLabelled) - Number(a.isLabelled));
  }

  // extension/src/content/find/overall/overall-rating.js
  var TOLERANCE = 0.3;
  function readAggregate({ ratingValue, bestRating, ratingCount, reviewCount }) {
    const average = ratingValue ? readDeclared(ratingValue, bestRating) : null;
    const count = Number(String(ratingCount || reviewCount).replace(/\D/g, "")) || null;
    return average ? [{ average, count }] : [];
  }
  function declaredAverage(document2, title) {
    function property2(scope, name) {
      const part = scope?.querySelector(`[itemprop=${name}]`);
      return part?.getAttribute("content") ?? part?.textContent;
    }
    const inMarkup = selectAll([document2], "[itemprop=aggregateRating]").map((element) => {
      const owner = element.parentElement?.closest("[itemscope]");
      const names = ["ratingValue", "bestRating", "ratingCount", "reviewCount"];
      const aggregateRating = Object.fromEntries(names.map((name) => [name, property2(element, name)]));
      return { "@type": owner?.getAttribute("itemtype"), name: property2(owner, "name"), aggregateRating };
    });
    const rated = [...jsonLd(document2, /./), ...inMarkup].filter(({ aggregateRating }) => aggregateRating);
    const isNamed = ({ name }) => typeof name === "string" && name.trim() !== "" && title.toLowerCase().includes(name.trim().toLowerCase());
    const isShop = (thing) => /Organization|Store|WebSite/.test(String(thing["@type"]));
    const others = rated.filter((thing) => !isShop(thing));
    const own = [others.filter(isNamed), others, rated.filter(isNamed)].find(({ length }) => length > 0) ?? [];
    const averages = own.flatMap(({ aggregateRating }) => readAggregate(aggregateRating));
    const agree = averages.every(({ average }) => Math.abs(average - averages[0].average) <= 0.1);
    return agree ? maxBy(averages, ({ count }) => count ?? 1) ?? void 0 : void 0;
  }
  function averageAbove(first) {
    const LEVELS3 = 14;
    for (const box of ancestorsOf(first).reverse().slice(0, LEVELS3)) {
      if (box.localName === "body") break;
      const before = shortTexts(box).filter(
        (text) => text.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_FOLLOWING
      );
      const averages = before.flatMap(({ data, parentElement }) => {
        const isAverage = /\d[.,][1-9]/.test(data) && !parentElement?.closest("a[href]:not([href*='#'])");
        const raw = isAverage && readRatingText(data.trim());
        return raw && outOfFive(raw) || [];
      });
      if (averages.length > 0) return new Set(averages).size === 1 ? { average: averages[0], count: null } : void 0;
    }
    return void 0;
  }
  function findOverall(document2, { lists, product }) {
    const cards = lists.flatMap(({ reviews }) => reviews.map(({ element }) => element));
    const declared = declaredAverage(document2, product.title ?? "");
    const stated = declared ?? averageAbove(cards[0]);
    const histograms = histogramsIn(/* @__PURE__ */ new Set([cards[0].getRootNode(), document2]), new Set(cards));
    const fits = (shares2) => stated && Math.abs(meanOf(shares2) - stated.average) <= TOLERANCE;
    const histogram = histograms.find(({ shares: shares2 }) => fits(shares2)) ?? histograms.find(({ isLabelled: isLabelled2 }) => isLabelled2 && !declared);
    if (!histogram) return stated ? { ...stated, lowShare: null } : null;
    const { shares, count } = histogram;
    const average = stated && fits(shares) ? stated.average : meanOf(shares);
    return { average, count: declared?.count ?? count, lowShare: shares[0] + shares[1] };
  }

  // extension/src/content/find/read-page.js
  var plainReviews = (reviews) => reviews.filter(({ title, text }) => title || text).map(({ title, text, rating, date = null, preview }) => ({ title, text, rating, date, preview }));
  function readPage(document2, address) {
    const detection = findReviews(document2, address);
    return {
      detection,
      reviews: plainReviews(detection?.lists.flatMap(({ reviews }) => reviews) ?? []),
      overall: detection && findOverall(document2, detection)
    };
  }

  // extension/src/shared/same-review.js
  var DISTINCTIVE = 24;
  var lettersOf = (text) => (text ?? "").replace(/[\s.…]+/g, "");
  function openingOf4(text) {
    const start = lettersOf(text.slice(0, 2 * DISTINCTIVE));
    return (start.length < DISTINCTIVE ? lettersOf(text) : start).slice(0, DISTINCTIVE);
  }
  function oneStartsOther(a, b) {
    if (a === b) return true;
    const [these, those] = [lettersOf(a), lettersOf(b)];
    return these.startsWith(those) || those.startsWith(these);
  }
  function createReviewIndex(reviews = []) {
    const entries = /* @__PURE__ */ new Map();
    function add(review) {
      const opening = openingOf4(review.text);
      entries.set(opening, [...entries.get(opening) ?? [], review]);
    }
    function find(wanted) {
      const opening = openingOf4(wanted.text);
      const isShort = opening.length < DISTINCTIVE;
      return entries.get(opening)?.find((review) => {
        if (isShort && (review.title !== wanted.title || (review.date ?? null) !== (wanted.date ?? null))) return false;
        const ratingsAgree = review.rating === null || wanted.rating === null || review.rating === wanted.rating;
        return ratingsAgree && oneStartsOther(review.text, wanted.text) && oneStartsOther(review.title, wanted.title);
      });
    }
    reviews.forEach(add);
    return { add, find };
  }
  function mergeReviews(known2, found) {
    const merged = known2.map((review) => ({ ...review }));
    const index = createReviewIndex(merged);
    for (const review of found) {
      const earlier = index.find(review);
      if (!earlier) {
        merged.push({ ...review });
        index.add(merged[merged.length - 1]);
        continue;
      }
      const { text, preview } = review.text.length > earlier.text.length ? review : earlier;
      Object.assign(earlier, {
        text,
        preview,
        title: earlier.title ?? review.title,
        rating: earlier.rating ?? review.rating,
        date: earlier.date ?? review.date,
        filtered: earlier.filtered && review.filtered,
        gathered: earlier.gathered || review.gathered
      });
    }
    return merged;
  }

  // extension/src/shared/same-product.js
  function namesAgree(a, b) {
    const isIn = (name, title) => name !== "" && ` ${title} `.includes(` ${name} `);
    return a.name === b.name || isIn(a.name, b.reviewsTitle) || isIn(b.name, a.reviewsTitle);
  }
  function addressesAgree(a, b) {
    if (a.origin !== b.origin) return false;
    if (a.id !== null || b.id !== null) return a.id === b.id;
    const conflict = Object.entries(a.parameters).some(([name, value]) => (b.parameters[name] ?? value) !== value);
    return !conflict && (a.path === b.path || a.codes !== "" && a.codes === b.codes);
  }
  function isSameProduct(a, b) {
    if (!addressesAgree(a, b)) return false;
    const isCutShort = a.id !== null && (a.name.startsWith(b.name) || b.name.startsWith(a.name));
    return isCutShort || namesAgree(a, b);
  }

  // extension/src/content/gather/control-words.js
  var LONGEST_LABEL = 60;
  var LETTER2 = "[a-zÀ-ÖØ-öø-\\u1fff\\u3040-\\ud7ff]";
  var anyWord = (spaced, unspaced) => new RegExp(`(?<!${LETTER2})(?:${spaced})(?!${LETTER2})|${unspaced}`, "g");
  var MEANINGS = [
    [
      "previous",
      anyWord(
        "prev|previous|back|newer|zurück|vorherige[rs]?|précédente?s?|anterior(?:es)?|precedent[ei]|indietro|vorige|poprzedni[ae]|föregående|forrige|edellinen|předchozí|önceki|назад|предыдущая",
        "前へ|前の|上一[页頁]|이전"
      )
    ],
    [
      "next",
      anyWord(
        "next|older|weiter|nächste[nrs]?|suivante?s?|siguientes?|successiv[aoei]|avanti|próxim[ao]s?|seguintes?|volgende|następn[ae]|nästa|næste|neste|seuraava|další|sonraki|далее|впер[её]д|следующая",
        "次へ|次の|下一[页頁]|다음"
      )
    ],
    [
      "more",
      anyWord(
        "more|additional|mehr|weitere|plus|davantage|autres|más|altr[eio]|più|mais|meer|więcej|fler|flere|mer|mere|lisää|více|daha fazla|ещ[её]|больше|більше|lainnya|thêm|المزيد",
        "もっと|さらに|更多|더"
      )
    ],
    ["all", anyWord("all|alle|tous|toutes|tod[ao]s|tutt[ei]|wszystkie|alla|tüm|все", "すべて|全て|全部|所有|전체")]
  ];
  var FILLERS = anyWord(
    [
      "show|load|see|view|read|display|get|go|to|the|of|for|this|page|customer|user|product(?= review)|ratings?|results|remaining|left|and|button|(?<=this )(?:item|product)",
      "anzeigen|zeigen|laden|ansehen|sehen|lesen|zur|seite|von|voir|afficher|charger|lire|les|la|de|d|à|aller|clients?|ver|mostrar|cargar",
      "leer|las|los|ir|a|página|carregar|as|os|mostra|carica|vedi|visualizza|leggi|le|di|vai|pagina|toon|tonen|bekijk|lees|laad",
      "pokaż|zobacz|załaduj|strona|visa|vis|se|ladda|sida|side|näytä|sivu|zobrazit|göster|yükle|sayfa|показать|загрузить|страница|lihat|xem"
    ].join("|"),
    "見る|表示する|表示|読み込む|読む|ページ|[をのへ件]|查看|加[载載]|显示|顯示|[条條]|보기|페이지"
  );
  var REVIEWS_WITHOUT_SPACES = /レビュー|口コミ|クチコミ|评[价论]|評[價論]|리뷰|후기/g;
  function isWordForReviews(word) {
    const { reviews, reviewsInAShop, comments } = topicsIn(word);
    return reviews || reviewsInAShop || comments && /^(commentaire|comentario)/.test(word);
  }
  function readLabel2(label) {
    if (label.length > LONGEST_LABEL) return { meaning: "other", namesReviews: false };
    const lower = label.toLowerCase();
    const found = MEANINGS.filter(([, words2]) => lower.search(words2) >= 0);
    const rest = found.reduce((text, [, words2]) => text.replace(words2, " "), lower).replace(FILLERS, " ");
    const words = rest.replace(REVIEWS_WITHOUT_SPACES, " reviews ").match(/[\p{L}\p{M}]+/gu) ?? [];
    const namesReviews = words.some(isWordForReviews);
    if (found.length === 0) return { meaning: null, namesReviews };
    const isVague = !namesReviews && (found[0][0] === "all" || /\b(read|lesen|lire|leer|leggi|lees)\b|読む/.test(lower));
    return { meaning: words.every(isWordForReviews) && !isVague ? found[0][0] : "other", namesReviews };
  }

  // extension/src/content/gather/surroundings.js
  var CONTROL2 = "a, button, input[type=button], [role=button], [role=link], [onclick]";
  var HEADING = "h1, h2, h3, h4, h5, [role=heading]";
  var MOST_NODES = 600;
  var LONGEST_CAPTION2 = 40;
  var OTHER_SECTION = /related|recommend|similar|upsell|cross-?sell|newsletter|breadcrumb|(post|product)[-_]nav/i;
  var NAMED_AS_CONTROL = /(load|show|view)[-_]?more|(^|[-_ ])(btn|button|next|prev)($|[-_ ])/i;
  var namesOf2 = (element) => ["class", "id", "data-testid", "data-test", "data-hook"].map((name) => element.getAttribute(name) ?? "").join(" ");
  function isControl2(element) {
    if (element.querySelector(CONTROL2)) return element.matches("a, button");
    if (element.matches(CONTROL2)) return true;
    const hasInnerOne = () => [...element.querySelectorAll("[class]")].some((part) => NAMED_AS_CONTROL.test(namesOf2(part)));
    return NAMED_AS_CONTROL.test(namesOf2(element)) && element.childElementCount <= 2 && !hasInnerOne();
  }
  function isOtherSection(element) {
    const names = namesOf2(element);
    const { reviews, questions } = topicsIn(names);
    return element.matches("body > footer, [role=contentinfo]") || !reviews && (questions || OTHER_SECTION.test(names));
  }
  function isBoundary(node) {
    if (node instanceof Element) {
      if (node.matches("a[href]") && node.querySelector("img")) return !/next|prev|pag/i.test(node.outerHTML);
      return node.matches(HEADING) ? !topicsIn(textOf(node)).reviews : isOtherSection(node);
    }
    const text = node instanceof Text ? node.data.trim() : "";
    if (text === "" || topicsIn(text).reviews) return false;
    if (hasPrice(text) || topicsIn(text).questions) return true;
    return lengthOf(text) > LONGEST_CAPTION2 || hasSentence(text) && !/\d/.test(text);
  }
  function controlsBeside(start, direction, cards) {
    const controls = [];
    let isAdjacent = true;
    let visited = 0;
    function visit(node) {
      if (++visited > MOST_NODES || cards.has(node) || isOurs(node)) return;
      if (node instanceof Element && (NON_TEXT.test(node.localName) || !isShown(node))) return;
      if (isAdjacent && isBoundary(node)) isAdjacent = false;
      if (!(node instanceof Element)) return;
      if (isControl2(node)) return void controls.push({ element: node, isAdjacent });
      const children = childrenOf(node);
      (direction === "nextSibling" ? children : children.reverse()).forEach(visit);
    }
    for (const step of [start, ...ancestorsOf(start).reverse()]) {
      if (step.localName === "body") break;
      for (let node = step[direction]; node && visited <= MOST_NODES; node = node[direction]) visit(node);
      if (step.matches("dialog, [role=dialog]")) break;
    }
    return controls;
  }
  function controlsAround(lists) {
    const parts = ({ reviews }) => reviews.flatMap(({ element, companions = [] }) => [element, ...companions]);
    const cards = new Set(lists.flatMap(parts));
    const longest = lists.reduce((best, list) => list.reviews.length > best.reviews.length ? list : best);
    const ends = [.../* @__PURE__ */ new Set([longest, lists[lists.length - 1]])].map((list) => parts(list).slice(-1)[0]);
    return {
      after: ends.flatMap((end) => controlsBeside(end, "nextSibling", cards)),
      before: controlsBeside(longest.reviews[0].element, "previousSibling", cards)
    };
  }

  // extension/src/content/gather/controls.js
  var NAMES_PAGER = /pag(er|ina|ing|e[-_]?(nav|num|link|list|item))|pages\b/i;
  var NAMES_CAROUSEL = /carousel|slide|swiper|slick|flickity|\bowl-|gallery|lightbox/i;
  var NAMES_MORE = /(load|show)[-_]?more|more[-_]?reviews/i;
  var CURRENT = /(^|[-_ ])(active|current|selected)($|[-_ ])/i;
  var LEVELS2 = 4;
  var nearest = (element) => [element, ...ancestorsOf(element).reverse().slice(0, LEVELS2)];
  function labelsOf(element) {
    const spoken = [element, ...element.querySelectorAll("[aria-label], [title], img")].flatMap(
      (part) => ["aria-label", "title", "alt"].map((name) => part.getAttribute(name)?.trim())
    );
    const shown2 = element.localName === "input" ? element.getAttribute("value") : textOf(element);
    return [shown2, ...spoken].flatMap((label) => label || []);
  }
  var numberOn = (element) => Number(/^\D{0,12}?(\d{1,4})$/.exec(textOf(element))?.[1] ?? Number.NaN);
  function isDisabled(element) {
    const isOff2 = (part) => part.matches(":disabled, [disabled], [aria-disabled=true], [aria-hidden=true]") || [...part.classList].some((name) => /(^|[-_])(disabled|inactive)$/i.test(name));
    return nearest(element).slice(0, 2).some(isOff2);
  }
  var isNamedPager = (element) => nearest(element).some((box) => NAMES_PAGER.test(`${namesOf2(box)} ${box.ariaLabel}`));
  function readNumbers(elements) {
    const numbered = elements.filter((element) => numberOn(element) > 0 && !/[★☆]|star/i.test(labelsOf(element).join()));
    const [first] = numbered;
    const holdsAll = (box) => box !== first && numbered.every((element) => box.contains(element)) && /\d\D*\d/.test(box.textContent);
    const pager = first && nearest(first).find(holdsAll);
    if (!pager) return { numbered: [], current: Number.NaN };
    const parts = selectAll([pager], "*").filter((part) => numberOn(part) > 0 && /^\D*\d+$/.test(textOf(part)));
    const isMarked = (part) => part.matches("[aria-current]:not([aria-current=false])") || CURRENT.test(part.getAttribute("class") ?? "");
    const isPlain2 = (part) => part.matches(":disabled") || !numbered.some((element) => element.contains(part) || part.contains(element));
    const current = parts.find(isMarked) ?? parts.find((part) => isPlain2(part) && /^\d+$/.test(textOf(part)));
    const missing = [...pager.childNodes].find((node) => node instanceof Text && /^\W*\d+\W*$/.test(node.data));
    return { numbered, current: current ? numberOn(current) : Number(missing?.textContent?.match(/\d+/)?.[0]) };
  }
  function meaningOf(element, isAdjacent, hasNumbers) {
    const labels = labelsOf(element);
    const read7 = labels.map(readLabel2);
    const said = read7.find(({ meaning }) => meaning && meaning !== "other");
    const own = nearest(element).slice(0, 2).map(namesOf2).join(" ");
    if (said?.namesReviews && !NAMES_CAROUSEL.test(own)) return (
      /** @type {Meaning} */
      said.meaning
    );
    if (!isAdjacent || read7.some(({ meaning }) => meaning === "other") || /read[-_]?more/i.test(own)) return void 0;
    const isInPager = hasNumbers || isNamedPager(element);
    const isArrow = nearest(element).some((box) => NAMES_CAROUSEL.test(`${namesOf2(box)} ${box.ariaRoleDescription}`));
    if (isArrow && (NAMES_CAROUSEL.test(own) || !isInPager)) return void 0;
    if (said) return (
      /** @type {Meaning} */
      said.meaning
    );
    const rel = element.getAttribute("rel") ?? "";
    if (/\bnext\b/.test(rel) || isInPager && (/next/i.test(own) || /^[›>→❯]$/.test(labels[0]))) return "next";
    if (/\bprev/.test(rel) || isInPager && (/prev(?!iew)/i.test(own) || /^[‹<←❮]$/.test(labels[0]))) return "previous";
    return NAMES_MORE.test(namesOf2(element)) ? "more" : void 0;
  }
  function findControls({ document: document2, address }, lists) {
    const base = URL.parse(document2.querySelector("base[href]")?.getAttribute("href") ?? "", address) ?? address;
    function toControl(element) {
      if (!element || isDisabled(element)) return void 0;
      const href = element.getAttribute("href")?.trim() ?? "";
      if (/^(#|javascript:|$)/i.test(href)) return { element, url: null };
      const url = URL.parse(href, base);
      const isButton2 = element.role === "button" || /btn|button/i.test(element.getAttribute("class") ?? "");
      if (url?.origin !== address.origin) return isButton2 ? { element, url: null } : void 0;
      url.hash = "";
      return { element, url: url.href === address.href.split("#")[0] ? null : url };
    }
    const { after, before } = controlsAround(lists);
    const controls = { numbers: /* @__PURE__ */ new Map(), current: Number.NaN };
    for (const side of [after, before]) {
      const { numbered, current } = readNumbers(side.flatMap(({ element, isAdjacent }) => isAdjacent ? element : []));
      if (controls.numbers.size === 0 && current > 0) {
        controls.current = current;
        for (const element of numbered) controls.numbers.set(numberOn(element), toControl(element));
      }
      for (const { element, isAdjacent } of side) {
        const meaning = meaningOf(element, isAdjacent && (side === after || isNamedPager(element)), current > 0);
        const control = toControl(meaning && element);
        const scrollsToList = meaning === "all" && side === before && !control?.url && element.localName === "a";
        if (meaning && !scrollsToList) controls[meaning] ??= control;
      }
    }
    controls.next ??= controls.numbers.get(controls.current + 1);
    controls.previous ??= controls.numbers.get(controls.current - 1);
    const known2 = shopAt(address)?.showMore;
    const button = known2 && selectAll([document2], known2).find(isShown);
    if (button && hasLayout(button) && !isDisabled(button)) controls.more = { element: button, url: null };
    return controls;
  }

  // extension/src/content/watch/sort-controls.js
  var NAMES_SORT = /(?<![a-z])(?:sort|order[-_]?by)|Sort|SORT|[oO]rderBy/;
  var SUPERLATIVE = "(most|least) (recent|helpful|relevant|useful|liked|popular|critical|positive|negative|favou?rable|votes|voted)";
  var ORDERS = [
    `(${SUPERLATIVE}|newest|oldest|latest|highest|lowest|best|worst|top)( (reviews?|rated|ratings?|stars?|scores?))?`,
    ".*\\b(low(est)?|high(est)?|new(est)?|old(est)?)( to | ?[-–→] ?)(low|high|new|old)(est)?\\b.*",
    ".+ first|relevance|(date|ratings?)\\W+(asc|desc)\\w*\\W*",
    "(neueste|älteste|hilfreichste|höchste|niedrigste)n?( \\p{L}+)?|.+ zuerst",
    "(les |le )?plus (récent|ancien|utile|pertinent)e?s?|m[áa]s (reciente|antigu[oa]|útile?|relevante)s?",
    "(i )?più (recent|util)[ie]|mais (recente|antig[oa]|úte?i[ls]|relevante)s?|新しい順|新着順|古い順|評価[のが](高|低)い順|最新"
  ];
  var ORDER = new RegExp(`^(sort(ed)? by:? ?)?(${ORDERS.join("|")})$`, "iu");
  var PAGES = /^\W*(page )?\d+\W*$|^[‹›«»<>←→…]+$|\b(more|next|previous|prev|page|all|mehr|weitere?|suivant|siguiente)\b/i;
  var FILTERS = /^\W*[1-5]\W*(stars?|sterne?|étoiles?|estrellas?|stell[ae]|★)|^[★☆\s]+$|^(only|with) | only$|\bfilter/i;
  var CONTROL3 = "a, button, select, input, label, summary, [role=button], [role=option], [role^=menuitem], [role=radio]";
  var CONTROL_DEPTH = 4;
  var LONGEST_LABEL2 = 50;
  function meaningOf2(label) {
    if (label.length > LONGEST_LABEL2) return void 0;
    if (ORDER.test(label)) return "sort";
    return PAGES.test(label) || FILTERS.test(label) ? "other" : void 0;
  }
  function labelOf(control) {
    const chosen = control instanceof HTMLSelectElement ? control.selectedOptions[0] : control;
    const label = control instanceof HTMLInputElement ? control.labels?.[0] : chosen;
    return label && textOf(label) || control.getAttribute("aria-label") || "";
  }
  function isNamedSort(element) {
    const labels = element instanceof HTMLSelectElement ? [...element.labels].map(textOf) : [];
    const attributes = [...element.attributes].flatMap(({ name, value }) => /[=?{(/]/.test(value) ? [] : [name, value]);
    return [...labels, ...attributes].some((name) => NAMES_SORT.test(name));
  }
  function kindOfControl(path2) {
    const near = path2.slice(0, CONTROL_DEPTH).filter((element) => !element.querySelector("[data-reviewrank-score]"));
    const control = near.find((element) => element.matches(CONTROL3)) ?? near[0];
    if (!control) return void 0;
    const meaning = meaningOf2(labelOf(control));
    if (meaning) return meaning;
    if (control instanceof HTMLSelectElement) {
      if ([...control.options].filter(({ text }) => meaningOf2(text) === "sort").length > 1) return "sort";
    }
    for (const element of near) {
      const isFilter = /filter|pag(er|ination|ing)|more/i.test(`${element.id} ${element.getAttribute("class")}`);
      const isSort = isNamedSort(element);
      if (isSort && (!isFilter || NAMES_SORT.test(`${element.id} ${element.getAttribute("class")}`))) return "sort";
      if (isFilter) return "other";
    }
    return void 0;
  }

  // extension/src/content/watch/addresses.js
  var NAMES_PRODUCT = /^(id|pid|sku|asin|item|(product|item)[-_]?id|product)$/i;
  var NAMES_PAGE = /page|offset|start|cursor|^p$/i;
  var NAMES_FILTER = /filter|star|rating/i;
  function productIn({ origin, pathname, search: search2, hash: hash2 }) {
    const path2 = pathname.replace(/\/ref=.*|\/(comment-)?page[-/]?\d+\/?$|\/$/, "");
    const route = /^#[!/]/.test(hash2) ? hash2.replace(/\?.*/, "") : "";
    return `${origin}${path2}?${parametersIn(search2, NAMES_PRODUCT)}${route}`;
  }
  function parametersIn(search2, names) {
    return [...new URLSearchParams(search2)].filter(([name]) => names.test(name)).join("&");
  }
  var sortIn = ({ search: search2 }) => parametersIn(search2, NAMES_SORT);
  function picksSort(from, to) {
    if (sortIn(to) === "" || sortIn(to) === sortIn(from)) return false;
    if (sortIn(from) !== "") return true;
    const before = new URLSearchParams(from.search);
    return ![...new URLSearchParams(to.search)].some(
      ([name, value]) => !NAMES_SORT.test(name) && before.get(name) !== value && (NAMES_PAGE.test(name) ? !/size|per/i.test(name) && !/^[01]?$/.test(value) : NAMES_FILTER.test(name) && !/^(all|$)/.test(value))
    );
  }

  // extension/src/content/gather/product-identity.js
  var NOT_THE_PRODUCT = /pag(e|ina)|seite|offset|^start$|cursor|limit|sort|order|^dir$|filter|stars?$|rating|state$|^(utm_|ref|pd_rd|pf_rd|_)|clid$|^srsltid$/i;
  var PAGE_NUMBER = /\b(page|seite|página|pagina|strona|sayfa) \d+|\d+ ?(ページ|页)/i;
  var REVIEWS_SUFFIX = /(?<=\/\/[^/]+\/.+)\/(\w+-)?(reviews|bewertungen|avis|opiniones)(\/\d\d?)?(?=\?)/;
  var LONGEST_TITLE = 500;
  var wordsOf = (text) => (text.slice(0, LONGEST_TITLE).toLowerCase().match(/[\u0e00-\u0e7f\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}+])+/gu) ?? []).join(" ");
  function identify({ document: document2, address }, title = findProduct(document2, shopAt(address)).title) {
    const isPage = ([name, value]) => name === "p" && /^\d\d?$/.test(value);
    const parameters = [...address.searchParams].filter((entry2) => !NOT_THE_PRODUCT.test(entry2[0]) && !isPage(entry2));
    const path2 = productIn(address).replace(REVIEWS_SUFFIX, "");
    const titles = [title ?? "", document2.title].filter((text) => topicsIn(text).reviews || PAGE_NUMBER.test(text));
    return {
      origin: address.origin,
      id: shopAt(address)?.productId?.exec(address.pathname)?.[1] ?? null,
      path: path2,
      codes: path2.slice(address.origin.length).match(/\d{5,}/g)?.join() ?? "",
      parameters: Object.fromEntries(parameters),
      name: wordsOf(title ?? ""),
      reviewsTitle: wordsOf(titles.join(" "))
    };
  }

  // extension/src/content/gather/walls.js
  var SIGN_IN_ADDRESS = /(^|[/._-])(sign[-_]?(in|up)|log[-_]?(in|on)|auth|authorize|oauth2?|sso|anmeld\w+|connexion)([/._-]|$)/i;
  var CHALLENGE_ADDRESS = /captcha|\/(challenge|blocked|are-you-human)\b/i;
  var ASKS_TO_SIGN_IN = /\b(sign|log) ?in (is required|to (see|read|view|load|continue))|\b(please|must) (sign|log) ?in\b/i;
  var ASKS_FOR_PROOF = /\b(you are|you're|are you) (not )?(a )?(human|robot)|robot (check|or human)|^just a moment|checking your browser|unusual traffic|characters you see/i;
  var REPORTS_ERROR = /\b(went wrong|an error (has )?occurred|(could ?n.t|could not|failed to|unable to) load|try again)\b/i;
  var CHALLENGE = "[id*=captcha i], [class*=captcha i], [action*=captcha i], iframe[src*=captcha], iframe[src*=challenge], .cf-turnstile, #challenge-form";
  var LONGEST_NOTICE = 300;
  var Halt = class extends Error {
    /**
     * @param {Ending} ending
     * @param {URL | null} [url] Where the shopper can see for themselves.
     */
    constructor(ending, url = null) {
      super(ending);
      this.ending = ending;
      this.url = url;
    }
  };
  function wallAt({ hostname, pathname }) {
    if (CHALLENGE_ADDRESS.test(pathname)) return "challenge";
    return SIGN_IN_ADDRESS.test(pathname) || /^(accounts?|login|signin|auth)\./.test(hostname) ? "sign-in" : null;
  }
  function wallSignsIn(document2) {
    const roots2 = findRoots(document2);
    const notices = selectAll(roots2, "title, :is(h1, h2, h3, h4, p, div, span, a):not(:has(div, p))");
    const saying = (words) => notices.filter(({ textContent }) => textContent.length < LONGEST_NOTICE && words.test(textContent.trim()));
    const signs = [
      [saying(ASKS_FOR_PROOF), "challenge"],
      [saying(ASKS_TO_SIGN_IN), "sign-in"],
      [selectAll(roots2, "input[type=password]"), "sign-in"],
      [selectAll(roots2, CHALLENGE), "challenge"],
      [saying(REPORTS_ERROR), "failed"]
    ];
    return new Map(signs.flatMap(([elements, wall]) => elements.filter(isShown).map((element) => [element, wall])));
  }
  var isNotice = ({ textContent }) => ASKS_FOR_PROOF.test(textContent.trim()) || ASKS_TO_SIGN_IN.test(textContent);

  // extension/src/content/gather/request-page.js
  var PATIENCE_MS = 2e4;
  async function requestPage(url, stopped) {
    const signal = AbortSignal.any([stopped, AbortSignal.timeout(PATIENCE_MS)]);
    try {
      const response = await fetch(url, { mode: "same-origin", headers: { Accept: "text/html" }, signal });
      const html = new TextDecoder(document.characterSet).decode(await response.arrayBuffer());
      return { response, document: Document.parseHTMLUnsafe(html), address: new URL(response.url) };
    } catch {
      stopped.throwIfAborted();
      throw new Halt("failed", url);
    }
  }

  // extension/src/content/gather/star-filters.js
  var BY_STARS = /critical|negativ|positiv|lowest|highest|worst|kritisch|niedrigste|(rating|stars?|score)\W?_?(asc|desc|low|high)|(low|high)\w*\W?_?(rat|star|score)/i;
  var SOME_STARS = /^[1-5]([,|+ -][1-5])*$|^(one|two|three|four|five)_star/i;
  var STARS_LABEL = /^\W*[1-5]\W*(star|stern|étoile|estrel|stell|ster|★|つ星|星)|^[★☆\s]+(\W*\d|$)/i;
  var LONGEST_LABEL3 = 50;
  function filtersByStars({ pathname, searchParams }) {
    const isFilter = ([name, value]) => /star(?!t)|rating|score/i.test(name) && SOME_STARS.test(value) || /star(?!t)|rating|filter|sort|order|sentiment/i.test(name) && BY_STARS.test(value);
    return [...searchParams].some(isFilter) || /\/(negative|positive|critical)-?(reviews)?(\/|$)/.test(pathname);
  }
  function usesStarFilter(event) {
    const path2 = event.composedPath().filter((target) => target instanceof Element);
    if (path2.some((element) => isOurs(element) || element.hasAttribute("data-reviewrank-score"))) return false;
    return path2.slice(0, 4).some((element) => {
      const chosen = element instanceof HTMLSelectElement ? element.selectedOptions[0] : element;
      const labels = [chosen && textOf(chosen), element.ariaLabel];
      return labels.some(
        (label) => label && label.length <= LONGEST_LABEL3 && (STARS_LABEL.test(label) || BY_STARS.test(label))
      );
    });
  }

  // extension/src/content/gather/follow-links.js
  function isOfProduct(product, linked, hasHeading) {
    if (isSameProduct(product, linked)) return true;
    if (product.id !== null && linked.id !== null) return product.id === linked.id;
    if (addressesAgree(product, linked)) return !hasHeading || linked.reviewsTitle.includes(linked.name);
    const extendsAddress = linked.path.includes(
      product.path.replace(/\.\w+\?.*|\?.*/, "").split("/").at(-1) ?? ""
    );
    return product.name !== "" && (product.name === linked.name || namesAgree(product, linked) && extendsAddress);
  }
  async function read6(url, { product, pause, stopped }) {
    await pause(stopped);
    const { response, document: document2, address } = await requestPage(url, stopped);
    const { detection, reviews, overall } = readPage(document2, address);
    const isOwn = isOfProduct(product, identify({ document: document2, address }), document2.querySelector("h1") !== null);
    if (!response.ok || reviews.length === 0) {
      const byStatus = response.status === 401 ? "sign-in" : response.status === 429 ? "challenge" : null;
      const isWhole = response.ok && isOwn && document2.querySelector("h1") !== null;
      const signs = [...wallSignsIn(document2)].filter(([sign]) => !isWhole || isNotice(sign));
      const isRefusal = response.ok || [403, 503].includes(response.status);
      const wall = byStatus ?? (response.redirected ? wallAt(address) : null) ?? (isRefusal ? signs[0]?.[1] : null);
      if (wall || !response.ok) throw new Halt(wall ?? "failed", url);
      if (response.redirected && !isOwn) throw new Halt("other-product");
    } else if (!isOwn) throw new Halt("other-product");
    const controls = detection && findControls({ document: document2, address }, detection.lists);
    const button = shopAt(address)?.showMore;
    return {
      reviews,
      overall,
      filtered: filtersByStars(url),
      next: controls?.next?.url ?? controls?.more?.url ?? null,
      previous: controls?.previous?.url ?? null,
      hasButton: controls?.more?.url === null || Boolean(button && document2.querySelector(button))
    };
  }
  async function* followLinks(start, direction, before, errand) {
    const seen = createReviewIndex(before);
    for (let url = (
      /** @type {URL | null} */
      start
    ); url; ) {
      const page = errand.fetched.get(url.href) ?? await read6(url, errand);
      errand.fetched.set(url.href, page);
      if (page.reviews.every(seen.find)) return;
      page.reviews.forEach(seen.add);
      yield page;
      url = page[direction];
    }
  }

  // extension/src/content/gather/press.js
  var SCROLLING_MS = 900;
  function focusedElement() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return focused instanceof HTMLElement ? focused : null;
  }
  function holdPlace(signal) {
    const focused = focusedElement();
    const bar = focused && ancestorsOf(focused).find(isOurs);
    const anchor = bar && isOnScreen(bar) ? bar : document.elementFromPoint(innerWidth / 2, innerHeight / 3);
    const top2 = anchor?.getBoundingClientRect().top ?? 0;
    const scrolled = scrollY;
    const scrollBack = () => anchor?.checkVisibility() ? scrollToPoint(anchor, { top: top2 }) : scrollTo({ top: scrolled, behavior: "instant" });
    addEventListener("scroll", scrollBack, { capture: true, passive: true, signal });
    addEventListener("focusin", () => focusedElement() !== focused && focused?.focus({ preventScroll: true }), {
      signal
    });
  }
  function press(control) {
    const guard = new AbortController();
    const { signal } = guard;
    let destination = null;
    for (const type of ["wheel", "touchstart", "pointerdown", "keydown"]) {
      addEventListener(type, () => guard.abort(), { capture: true, passive: true, signal });
    }
    holdPlace(signal);
    globalThis.navigation?.addEventListener(
      "navigate",
      (event) => {
        if (event.destination.sameDocument || event.userInitiated || !event.cancelable) return;
        event.preventDefault();
        if (!event.formData) destination = new URL(event.destination.url);
      },
      { signal }
    );
    const click = new MouseEvent("click", { bubbles: true, cancelable: true, composed: true });
    const cancel = (event) => event === click && event.preventDefault();
    const isSubmit = control instanceof HTMLButtonElement && control.type === "submit" && control.form !== null;
    const leavesAtOnce = isSubmit || control.matches("[target]:not([target=_self]), [download]");
    (leavesAtOnce ? control : window).addEventListener("click", cancel, { signal });
    control.dispatchEvent(click);
    return {
      destination: () => destination,
      release: () => void setTimeout(() => guard.abort(), SCROLLING_MS)
    };
  }

  // extension/src/content/gather/wait.js
  async function wait(milliseconds, signal) {
    signal.throwIfAborted();
    await new Promise((resolve) => {
      signal.addEventListener("abort", resolve);
      setTimeout(() => {
        signal.removeEventListener("abort", resolve);
        resolve(void 0);
      }, milliseconds);
    });
    signal.throwIfAborted();
  }

  // extension/src/content/gather/press-controls.js
  var POLL_MS = 250;
  var CLOSING_MS = 1500;
  var PATIENCE_MS2 = 8e3;
  var controlsIn = ({ detection }) => findControls({ document, address: new URL(location.href) }, detection.lists);
  async function pressAndWait({ element }, before, { look }, signal) {
    const showing = createReviewIndex(before);
    const signsBefore = wallSignsIn(document);
    const { destination, release } = press(element);
    try {
      for (let waited = 0; waited < PATIENCE_MS2; waited += POLL_MS) {
        await wait(POLL_MS, signal);
        const sight = look();
        signal.throwIfAborted();
        if (sight && !sight.reviews.every(showing.find)) return sight;
        const url = destination();
        if (url) return url;
        const wall = [...wallSignsIn(document)].find(([sign]) => !signsBefore.has(sign))?.[1];
        if (wall) throw new Halt(wall);
      }
      return null;
    } finally {
      release();
    }
  }
  async function turnBack(start, turns, errand) {
    const { look, left } = errand;
    let sight = look();
    const holdsReviews = (dialog) => sight?.detection.lists.some(({ container }) => contains(dialog, container));
    const sheet2 = openDialogs(findRoots()).find((dialog) => !start.dialogs.includes(dialog) && holdsReviews(dialog));
    if (sheet2 instanceof HTMLDialogElement) sheet2.close();
    else if (sheet2) {
      const key = { key: "Escape", code: "Escape", keyCode: 27, bubbles: true, composed: true };
      for (const type of ["keydown", "keyup"]) sheet2.dispatchEvent(new KeyboardEvent(type, key));
    }
    const isBack = ({ reviews }) => start.sight.reviews.every(createReviewIndex(reviews).find);
    for (let waited = 0; sheet2 && waited < CLOSING_MS && !(sight && isBack(sight)); waited += POLL_MS) {
      await wait(POLL_MS, left);
      sight = look();
    }
    for (let turned = 0; !sheet2 && turned < turns && sight && !isBack(sight); turned++) {
      errand.onReturning();
      await errand.pause(left);
      sight = look();
      if (!sight || isBack(sight)) break;
      const { numbers, previous } = controlsIn(sight);
      const control = numbers.get(start.page) ?? previous;
      const answer = control && await pressAndWait(control, sight.reviews, errand, left);
      sight = answer instanceof URL ? null : answer ?? null;
    }
    if (start.entry && location.href !== start.href)
      globalThis.navigation?.traverseTo(start.entry).finished?.catch(() => {
      });
  }
  async function* pressControls(kind, errand) {
    const { look, stopped, left } = errand;
    const first = look();
    if (!first) return;
    const start = {
      sight: first,
      page: controlsIn(first).current,
      dialogs: openDialogs(findRoots()),
      entry: globalThis.navigation?.currentEntry?.key,
      href: location.href
    };
    const seen = createReviewIndex(first.reviews);
    let presses = 0;
    let lastBatch = 0;
    try {
      while (lastBatch <= errand.room()) {
        await errand.pause(stopped);
        const before = look();
        const controls = before && controlsIn(before);
        const control = presses === 0 ? controls?.[kind] : controls?.more ?? controls?.next;
        if (!before || !control) return;
        presses++;
        const answer = await pressAndWait(control, before.reviews, errand, control === controls?.more ? stopped : left);
        if (answer instanceof URL) {
          const wall = wallAt(answer) ?? (answer.origin === location.origin ? null : "failed");
          if (wall) throw new Halt(wall, answer.origin === location.origin ? answer : null);
          return yield* followLinks(answer, "next", before.reviews, errand);
        }
        if (!answer) {
          const now = look();
          if (!now || Object.values(controlsIn(now)).some((other) => other?.element === control.element))
            throw new Halt("no-answer");
          return;
        }
        const fresh = answer.reviews.filter((review) => !seen.find(review));
        if (fresh.length === 0) return;
        fresh.forEach(seen.add);
        lastBatch = fresh.length;
        yield { reviews: fresh, filtered: filtersByStars(new URL(location.href)) };
      }
      throw new Halt("full");
    } finally {
      if (presses > 0 && !left.aborted) await turnBack(start, presses, errand);
    }
  }

  // extension/src/content/gather/routes.js
  var KEPT_FOR_CRITICAL = 40;
  function hasRoute(sight) {
    const { more, next, all, previous } = controlsIn(sight);
    return Boolean(sight.detection.criticalUrl ?? more ?? next ?? all ?? previous?.url);
  }
  async function* inUsualOrder(sight, errand) {
    const controls = controlsIn(sight);
    let hasCome = false;
    async function* noting(route) {
      for await (const batch of route) {
        hasCome = true;
        yield batch;
      }
    }
    for (
      const kind of
      /** @type {const} */
      ["more", "next", "all"]
    ) {
      const control = controls[kind];
      if (!control || hasCome) continue;
      const isAll = kind === "all" || kind === "more" && control.url?.pathname !== location.pathname;
      if (control.url) yield* noting(followLinks(control.url, "next", isAll ? [] : sight.reviews, errand));
      if (!hasCome && !(isAll && control.url)) yield* noting(pressControls(kind, errand));
    }
    if (controls.previous?.url) yield* followLinks(controls.previous.url, "previous", sight.reviews, errand);
  }
  async function* furtherReviews(sight, errand) {
    const { criticalUrl: criticalUrl2 } = sight.detection;
    let critical = criticalUrl2 === null || criticalUrl2 === location.href ? null : new URL(criticalUrl2);
    async function* criticalOnce() {
      const url = critical;
      critical = null;
      if (url) for await (const batch of followLinks(url, "next", [], errand)) yield { ...batch, filtered: true };
    }
    for await (const batch of inUsualOrder(sight, errand)) {
      yield batch;
      if (errand.room() <= KEPT_FOR_CRITICAL) yield* criticalOnce();
    }
    yield* criticalOnce();
  }

  // extension/src/content/gather/gatherer.js
  var MOST_REVIEWS = 100;
  var MOST_PAGES = 40;
  var PAUSE_MS = 1e3;
  var IDLE = { phase: "idle", added: 0, ending: null, url: null };
  function createGatherer({ set: set2, look, onProgress }) {
    let progress = IDLE;
    let leaving = new AbortController();
    let stopping = new AbortController();
    let fetched = /* @__PURE__ */ new Map();
    let roomLeft = null;
    const isBusy = () => progress.phase === "gathering" || progress.phase === "returning";
    const room = () => MOST_REVIEWS - set2.all().length;
    async function gather(sight, errand, report) {
      const before = set2.all().length;
      let pages = 0;
      for await (const batch of furtherReviews(sight, errand)) {
        errand.left.throwIfAborted();
        const known2 = createReviewIndex(set2.all());
        const surplus = new Set(batch.reviews.filter((review) => !known2.find(review)).slice(Math.max(0, room())));
        set2.add({ ...batch, reviews: batch.reviews.filter((review) => !surplus.has(review)) });
        report({ added: set2.all().length - before });
        if (room() <= 0) return "full";
        if (++pages === MOST_PAGES) return "stopped";
      }
      const withButton = [...errand.fetched].find(([, { hasButton }]) => hasButton);
      if (withButton) throw new Halt("button-elsewhere", new URL(withButton[0]));
      return "complete";
    }
    async function start() {
      const sight = look();
      const product = set2.product();
      if (!sight || !product || isBusy()) return;
      stopping = new AbortController();
      const left = leaving.signal;
      const stopped = AbortSignal.any([stopping.signal, left]);
      let hasAsked = false;
      function report(change) {
        if (left.aborted) return;
        progress = { ...progress, ...change };
        onProgress();
      }
      async function pause(signal) {
        await wait(hasAsked ? PAUSE_MS : 0, signal);
        hasAsked = true;
      }
      const onReturning = () => report({ phase: "returning" });
      report({ ...IDLE, phase: "gathering" });
      try {
        const ending = await gather(sight, { product, look, pause, fetched, room, onReturning, stopped, left }, report);
        if (ending !== "stopped" && !left.aborted) roomLeft = room();
        report({ phase: "ended", ending });
      } catch (error) {
        const { ending, url } = error instanceof Halt ? error : new Halt(stopped.aborted ? "stopped" : "failed");
        if (ending === "full" || ending === "button-elsewhere") roomLeft = room();
        report({ phase: "ended", ending, url: url?.href ?? null });
        if (!(error instanceof Halt) && !stopped.aborted) throw error;
      }
    }
    return {
      start,
      stop: () => stopping.abort(),
      progress: () => progress,
      isBusy,
      /** Once it has run out, only reviews that the shopper has come to since can lead to others. */
      mayFindMore: () => room() > 0 && room() !== roomLeft,
      /** The page shows another product, or ReviewRank has been turned off. */
      reset() {
        leaving.abort();
        leaving = new AbortController();
        fetched = /* @__PURE__ */ new Map();
        progress = IDLE;
        roomLeft = null;
      }
    };
  }

  // extension/src/content/gather/product-set.js
  var SETTLING_MS = 1e3;
  var isTranslated = () => document.documentElement.matches(".translated-ltr, .translated-rtl");
  function createProductSet({ onChange, onLeave }, signal) {
    let product = null;
    let set2 = { reviews: [], overall: null };
    let unsettled = [];
    let latest = null;
    let leftovers = createReviewIndex(set2.reviews);
    let rewordings = [];
    let reworded = [];
    let isFiltering = false;
    let lastSignature = "";
    let timer = 0;
    const identityIn = ({ detection }) => identify({ document, address: new URL(location.href) }, detection.product.title);
    async function share2(reviews) {
      const asked = product;
      if (!asked?.name || !location.protocol.startsWith("http")) return;
      const whole = await send({ type: "add-reviews", product: asked, found: { reviews, overall: set2.overall } });
      if (!whole || product !== asked || signal.aborted) return;
      const merged = { reviews: mergeReviews(set2.reviews, whole.reviews), overall: whole.overall };
      if (JSON.stringify(merged) === JSON.stringify(set2)) return;
      set2 = merged;
      onChange();
    }
    function keep(reviews) {
      set2 = { ...set2, reviews: mergeReviews(set2.reviews, reviews) };
      share2(reviews);
    }
    function settle() {
      clearTimeout(timer);
      if (!latest || !product || unsettled.length === 0) return;
      if (!isSameProduct(product, identityIn(latest))) {
        lastSignature = "";
        see(latest);
        return onChange();
      }
      const before = JSON.stringify(set2.overall);
      if (!set2.overall || !unsettled[0].filtered) set2.overall = findOverall(document, latest.detection) ?? set2.overall;
      keep(unsettled);
      unsettled = [];
      if (JSON.stringify(set2.overall) !== before) onChange();
    }
    function noteRewording(before, after) {
      const changed = after.flatMap((review, i) => createReviewIndex(before.slice(i, i + 1)).find(review) ? [] : i);
      if (before.length !== after.length || after.length < 2 || changed.length !== 1) return;
      const [was, is] = [before[changed[0]], after[changed[0]]];
      const kept = createReviewIndex(set2.reviews);
      const original = kept.find(was);
      if (!original || kept.find(is) || was.rating !== is.rating || was.date !== is.date) return;
      rewordings.push(is);
      reworded.push(original);
    }
    function see(sight) {
      const signature = JSON.stringify([location.href, sight.detection.product.title, sight.reviews]);
      if (signature === lastSignature) {
        latest = sight;
        return;
      }
      lastSignature = signature;
      const identity = identityIn(sight);
      const isFirst = product === null;
      if (!product || !isSameProduct(product, identity)) {
        leftovers = createReviewIndex(set2.reviews);
        set2 = { reviews: [], overall: null };
        [product, latest, rewordings, reworded, isFiltering] = [identity, null, [], [], false];
        if (!isFirst) onLeave();
        if (!isFirst) share2([]);
      }
      const before = latest?.reviews ?? [];
      noteRewording(before, sight.reviews);
      const hasGrown = before.length > 0 && before.length < sight.reviews.length;
      const isSettled = isFirst || hasGrown && before.every(createReviewIndex(sight.reviews).find);
      latest = sight;
      const stars = sight.reviews.flatMap(({ rating }) => rating ?? []);
      if (Math.max(...stars) - Math.min(...stars) >= 3) isFiltering = false;
      const filtered = isFiltering || filtersByStars(new URL(location.href));
      const isRewording = createReviewIndex(rewordings).find;
      unsettled = (isTranslated() ? [] : sight.reviews).filter((review) => !leftovers.find(review) && !isRewording(review)).map((review) => ({ ...review, filtered, gathered: false }));
      clearTimeout(timer);
      timer = setTimeout(settle, isSettled ? 0 : SETTLING_MS);
    }
    function noteUse(event) {
      if (!event.isTrusted) return;
      settle();
      isFiltering ||= usesStarFilter(event);
    }
    const catchUp = () => document.hidden ? settle() : share2([]);
    for (const type of ["click", "change"]) addEventListener(type, noteUse, { capture: true, signal });
    for (const type of ["visibilitychange", "focus"]) addEventListener(type, catchUp, { signal });
    signal.addEventListener("abort", () => clearTimeout(timer));
    const all = () => mergeReviews(set2.reviews, unsettled);
    return {
      see,
      all,
      product: () => product,
      overall: () => set2.overall,
      /** @param {Batch} batch What "Get more reviews" has brought. */
      add({ reviews, filtered, overall }) {
        if (!set2.overall && overall && !filtered) set2 = { ...set2, overall };
        keep(reviews.map((review) => ({ ...review, filtered: filtered || isFiltering, gathered: true })));
      },
      /**
       * The set's reviews that the page does not show. One that the shop merely hides is left out, unless it was gathered.
       * @returns {ReviewElsewhere[]}
       */
      elsewhere() {
        if (!latest || isTranslated()) return [];
        const showing = createReviewIndex(latest.reviews);
        const inPage = createReviewIndex(latest.detection.lists.flatMap(({ reviews }) => reviews));
        const inOtherWords = createReviewIndex(reworded.filter((_, i) => showing.find(rewordings[i])));
        return set2.reviews.flatMap((review) => {
          const hidden = inPage.find(review);
          if (showing.find(review) || inOtherWords.find(review) || hidden && !review.gathered) return [];
          const { title, text, rating, preview } = hidden ?? review;
          return { title, text, rating, preview, date: review.date, isHiddenHere: hidden !== void 0 };
        });
      }
    };
  }

  // extension/src/content/gather/sample.js
  var FEWEST_RATED = 2;
  function describeSample(reviews, overall) {
    const filtered = reviews.filter((review) => review.filtered).length;
    const stars = reviews.flatMap((review) => review.filtered ? [] : review.rating ?? []);
    const rated = stars.length >= FEWEST_RATED ? { count: stars.length, average: mean(stars, Number) } : null;
    if (overall?.count && overall.count === reviews.length) return null;
    return filtered > 0 || overall && rated ? { count: reviews.length, filtered, rated, overall } : null;
  }

  // extension/src/content/gather/more-reviews.js
  function createMoreReviews({ look, onChange }, signal) {
    const set2 = createProductSet({ onChange, onLeave: () => gatherer.reset() }, signal);
    const gatherer = createGatherer({ set: set2, look, onProgress: onChange });
    let isOffered = false;
    signal.addEventListener("abort", gatherer.reset);
    return {
      start: gatherer.start,
      stop: gatherer.stop,
      isBusy: gatherer.isBusy,
      see: set2.see,
      elsewhere: set2.elsewhere,
      /**
       * @param {Sight | null} sight
       * @returns {boolean} Whether the shop's controls have come or gone, which they may do without its reviews.
       */
      checkControls(sight) {
        const wasOffered = isOffered;
        isOffered = sight !== null && hasRoute(sight);
        return isOffered !== wasOffered;
      },
      /** @returns {More} */
      current() {
        const progress = gatherer.progress();
        const kept = createReviewIndex(set2.all());
        return {
          elsewhere: set2.elsewhere(),
          gathering: { ...progress, most: MOST_REVIEWS, isOffered: isOffered && gatherer.mayFindMore() },
          sampleOf: (reviews) => describeSample(
            reviews.map((review) => ({ rating: review.rating, filtered: kept.find(review)?.filtered ?? false })),
            set2.overall()
          )
        };
      }
    };
  }

  // extension/src/content/watch/back-off.js
  function createBackOff(longest) {
    const FREE_TRIES = 2;
    const SHORTEST_MS = 50;
    let misses = 0;
    let missedAt = 0;
    return {
      /** The milliseconds until the next try is due. */
      wait() {
        const gap = misses < FREE_TRIES ? 0 : Math.min(longest, SHORTEST_MS * 2 ** (misses - FREE_TRIES));
        return Math.max(0, missedAt + gap - performance.now());
      },
      miss() {
        misses += 1;
        missedAt = performance.now();
      },
      reset() {
        misses = 0;
      }
    };
  }

  // extension/src/content/score/request.js
  function requestFor(reviews, product, dictionary, question = null) {
    const MOST_REVIEWS2 = 1e4;
    const MOST_CHARACTERS = 8e5;
    const LONGEST_TEXT = 2e4;
    const LONGEST_TITLE2 = 1e3;
    const MOST_BREADCRUMBS = 20;
    const shortened = (title) => title?.slice(0, LONGEST_TITLE2) ?? null;
    const entries = [];
    const sent = [];
    let characters = 0;
    for (const review of reviews) {
      const title = shortened(review.title);
      const text = review.text.slice(0, LONGEST_TEXT);
      if (!title && !text) continue;
      characters += (title?.length ?? 0) + text.length;
      if (characters > MOST_CHARACTERS || sent.length === MOST_REVIEWS2) break;
      entries.push({ id: String(sent.length).padStart(4, "0"), title, text, rating: review.rating });
      sent.push(review);
    }
    const breadcrumbs = product.breadcrumbs.slice(0, MOST_BREADCRUMBS).map((name) => name.slice(0, LONGEST_TITLE2));
    const request = { product: { title: shortened(product.title), breadcrumbs }, dictionary, reviews: entries };
    return { request: question === null ? request : { ...request, query: question }, sent };
  }

  // extension/src/shared/dictionary-names.js
  function featureLabel(feature, dictionary) {
    if (!tNamed("dictionary", dictionary)) return feature;
    return tNamed("feature", `${feature} in ${dictionary}`) || tNamed("feature", feature) || feature;
  }

  // extension/src/content/score/translate-features.js
  function translateFeatures(reply) {
    const translate = (feature) => ({ ...feature, name: featureLabel(feature.name, reply.dictionary) });
    return {
      ...reply,
      features: reply.features.map(translate),
      reviews: reply.reviews.map((review) => ({ ...review, features: review.features.map(translate) }))
    };
  }

  // extension/src/content/score/scorer.js
  function createScorer(onAnswer, signal) {
    const MOST_ATTEMPTS = 3;
    const polling = createBackOff(2e3);
    let input = null;
    let answer = null;
    let latestRequest = 0;
    let timer = 0;
    async function send2(message) {
      for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
        const outcome = await Promise.try(() => chrome.runtime.sendMessage(message)).catch(() => void 0);
        if (outcome) return outcome;
      }
      return { problem: { kind: "failed", port: defaults.port, detail: null } };
    }
    function isSame(a, b) {
      if (a.reviews.length !== b.reviews.length || a.dictionary !== b.dictionary) return false;
      if (a.product.title !== b.product.title) return false;
      const [these, those] = [a, b].map(({ reviews }) => Map.groupBy(reviews, contentOf));
      return [...these].every(([content, copies]) => those.get(content)?.length === copies.length);
    }
    async function rank() {
      clearTimeout(timer);
      const requestId = ++latestRequest;
      if (!input) return;
      const { request, sent } = requestFor(input.reviews, input.product, input.dictionary, input.question);
      const outcome = await send2({ type: "rank", request });
      if (requestId !== latestRequest) return;
      if ("problem" in outcome) return fail(outcome);
      const reply = translateFeatures(outcome.reply);
      const byContent = /* @__PURE__ */ new Map();
      sent.forEach((review, i) => {
        const content = contentOf(review);
        if (!byContent.has(content)) byContent.set(content, []);
        byContent.get(content)?.push(reply.reviews[i]);
      });
      answer = { reply, byContent, question: input.question };
      polling.reset();
      onAnswer();
    }
    function fail(failure) {
      const hasChanged = !answer || !("problem" in answer) || JSON.stringify(answer) !== JSON.stringify(failure);
      answer = failure;
      polling.miss();
      if (failure.problem.kind !== "failed") timer = setTimeout(poll, polling.wait());
      if (hasChanged) onAnswer();
    }
    async function poll() {
      clearTimeout(timer);
      if (document.hidden || !answer || !("problem" in answer)) return;
      const requestId = ++latestRequest;
      const status = await send2({ type: "status" });
      if (requestId !== latestRequest) return;
      if ("problem" in status) fail(status);
      else rank();
    }
    function ask(next) {
      if (input && next && isSame(input, next)) {
        if (next.question === input.question) return;
        if (next.question === null && !(answer && "problem" in answer)) {
          input = next;
          answer &&= { ...answer, question: null };
          return;
        }
      }
      input = next;
      if (next && answer && "problem" in answer && answer.problem.kind !== "failed") return void poll();
      answer = null;
      rank();
    }
    document.addEventListener("visibilitychange", poll, { signal });
    signal.addEventListener("abort", () => ask(null));
    return {
      ask,
      retry: poll,
      /** The result for the latest input, or null until it comes. */
      answer: () => answer
    };
  }

  // extension/src/content/watch/hydration-guard.js
  function guardHydration(restore2, resume, signal) {
    const LONGEST_MS = 1e3;
    const guarded = /* @__PURE__ */ new WeakSet();
    let pause = 0;
    function suspend() {
      if (pause) return;
      restore2();
      pause = requestIdleCallback(
        () => {
          pause = 0;
          resume();
        },
        { timeout: LONGEST_MS }
      );
    }
    document.addEventListener("reviewrank-hydrating", suspend, { signal });
    signal.addEventListener("abort", () => cancelIdleCallback(pause));
    return {
      /** @param {FoundList} list */
      guard({ container }) {
        if (guarded.has(container)) return;
        guarded.add(container);
        container.dispatchEvent(new Event("reviewrank-guard", { composed: true }));
      },
      isUnderWay: () => pause !== 0
    };
  }

  // extension/src/content/watch/shop-sort.js
  function movementIn(before, { reviews }) {
    const earlier = before.flatMap((list, number) => list.reviews.map((review, place) => ({ review, number, place })));
    const byContent = Map.groupBy(earlier, ({ review }) => contentOf(review));
    const kept = [...Map.groupBy(reviews, contentOf)].flatMap(([content, copies]) => {
      const found = byContent.get(content);
      return copies.length === 1 && found?.length === 1 ? found : [];
    });
    const drops = kept.filter(
      ({ number, place }, i) => i > 0 && number === kept[i - 1].number && place < kept[i - 1].place
    );
    if (drops.length === 0) return "kept";
    return drops.length === 1 && kept.length > 2 && kept[kept.length - 1].place < kept[0].place ? "rotated" : "reordered";
  }
  function isNearReviews(control) {
    const NEAR = 600;
    const bar = (
      /** @type {ParentNode} */
      control.getRootNode().querySelector("reviewrank-bar")
    );
    return bar !== null && Math.abs(bar.getBoundingClientRect().top - control.getBoundingClientRect().top) < NEAR;
  }
  function watchShopSort(onPick, signal) {
    const RECENT_MS2 = 1e4;
    let usedAt = -Infinity;
    const looping = /* @__PURE__ */ new WeakSet();
    const referrer = URL.parse(document.referrer);
    let address = referrer && productIn(referrer) === productIn(location) ? referrer : new URL(location.href);
    const memoryName = () => `sort ${productIn(location)}`;
    if (sortIn(location) !== "" && referrer && address === referrer) {
      recall(memoryName()).then((picked) => picked?.[0] === hash(sortIn(location)) && !signal.aborted && onPick());
    }
    function noteUse(event) {
      const path2 = event.composedPath().filter((target) => target instanceof Element);
      const opensMenu = event.type === "click" && path2.some((element) => element.matches("select, [aria-haspopup]:not(:has([role=option], [role^=menuitem]))"));
      if (opensMenu || path2.some(isOurs)) return;
      const kind = kindOfControl(path2);
      if (kind) usedAt = kind === "sort" ? performance.now() : -Infinity;
      const isChoice = event.type === "change" || path2.some((element) => element.matches("[role=option], [role=menuitemradio]"));
      if (kind === "sort" && isChoice && event.isTrusted && isNearReviews(path2[0])) onPick();
    }
    for (const type of ["click", "change"]) addEventListener(type, noteUse, { capture: true, signal });
    return {
      /** Whether a sort has just been used, which may explain a change of address. */
      isInUse: () => performance.now() - usedAt < RECENT_MS2,
      /**
       * Whether a change of the reviews came from the shop's sort. Call it once for each change.
       * @param {FoundList[]} before
       * @param {FoundList[]} after
       */
      caused(before, after) {
        const isInAddress = picksSort(address, location);
        address = new URL(location.href);
        const used = before.length > 0 && performance.now() - usedAt < RECENT_MS2;
        const longest = Math.max(...after.map(({ reviews }) => reviews.length));
        const moved = after.map((list) => ({ list, movement: movementIn(before, list) })).filter(({ movement }) => movement !== "kept");
        const [had, has2] = [before, after].map((lists) => lists.flatMap(({ reviews }) => reviews.map(contentOf)));
        const isLonger = had.length > 0 && has2.length > had.length && had.every((content, i) => content === has2[i]);
        const isSorted = !isLonger && (used || isInAddress) || moved.some(
          ({ list, movement }) => movement === "reordered" && list.reviews.length === longest && !looping.has(list.container)
        );
        usedAt = -Infinity;
        if (isSorted && sortIn(location) !== "") remember(memoryName(), [hash(sortIn(location))]);
        if (!isSorted) for (const { list } of moved) looping.add(list.container);
        return isSorted;
      },
      /** Nothing that was done for the last product counts for the next. */
      reset() {
        usedAt = -Infinity;
        address = new URL(location.href);
      },
      /**
       * Whether a list is a carousel that loops by moving its cards.
       * @param {Node} container
       */
      isLooping: (container) => looping.has(container)
    };
  }

  // extension/src/content/watch/repeat-filter.js
  function createRepeatFilter() {
    const MOST_REMEMBERED = 200;
    const LONGEST_TEXT = 2e3;
    let shown2 = /* @__PURE__ */ new WeakMap();
    function isNew(node, content) {
      const earlier = shown2.get(node) ?? /* @__PURE__ */ new Set();
      if (earlier.has(content)) return false;
      if (earlier.size === MOST_REMEMBERED) earlier.clear();
      shown2.set(node, earlier.add(content));
      return true;
    }
    function textOf2(node) {
      if (isOurs(node) || node instanceof Comment || /^(SCRIPT|STYLE)$/.test(node.nodeName)) return "";
      return `${node.textContent}${node instanceof Element ? node.shadowRoot?.textContent ?? "" : ""}`;
    }
    function newTextLength({ type, target, addedNodes }) {
      const nodes = type === "characterData" ? [target] : [...addedNodes];
      let text = "";
      for (const node of nodes) if (text.length < LONGEST_TEXT) text += textOf2(node).trim();
      const signature = text.length < 60 ? text.replace(/\d+/g, "0") : `${text.length} ${text.slice(0, 200)}`;
      return isNew(target, `${nodes.length} ${signature}`) ? text.length : null;
    }
    return {
      newTextLength,
      /**
       * Whether a box's content has a height that it has not had before. A page shorter than the window grows with no
       * change in its `scrollHeight`.
       * @param {Element} box
       */
      hasNewHeight: (box) => isNew(box, `height ${box.scrollHeight} ${box.getBoundingClientRect().height}`),
      forget() {
        shown2 = /* @__PURE__ */ new WeakMap();
      }
    };
  }

  // extension/src/content/watch/watch-page.js
  function watchPage(scan, signal) {
    const MUCH_TEXT = 300;
    const SETTLING_MS2 = 350;
    const triggers = {
      touched: createBackOff(500),
      muchText: createBackOff(1e3),
      littleText: createBackOff(4e3),
      height: createBackOff(2e3)
    };
    const pending = /* @__PURE__ */ new Set();
    const repeats = createRepeatFilter();
    let texts = /* @__PURE__ */ new Set();
    let items = /* @__PURE__ */ new Set();
    let containers = /* @__PURE__ */ new Set();
    let timer = 0;
    let clickTimer = 0;
    let dueAt = Infinity;
    let measured = false;
    let drawsInProgress = 0;
    const mutations = new MutationObserver(read7);
    const sizes = new ResizeObserver(() => {
      if (repeats.hasNewHeight(document.documentElement) && measured && drawsInProgress === 0)
        schedule("height", SETTLING_MS2);
      measured = true;
    });
    const isLost = (node) => isOurs(node) && !node.isConnected && /** @type {Element} */
    node.shadowRoot !== null;
    function touchesReviews(record2) {
      const { target, addedNodes, removedNodes } = record2;
      if ([...removedNodes].some((node) => items.has(node) || isLost(node))) return true;
      const nodes = [...addedNodes, ...removedNodes];
      if (nodes.length > 0 && nodes.every(isOurs)) return false;
      if (containers.has(target) && repeats.newTextLength(record2) !== null) return true;
      return [target, ...ancestorsOf(target)].some((node) => texts.has(node));
    }
    function removesReviews(records) {
      return records.some(({ removedNodes }) => removedNodes.length > 0) && [...texts].some((node) => !node.isConnected);
    }
    function read7(records) {
      if (pending.has("touched")) return;
      if (items.size > 0 && (records.some(touchesReviews) || removesReviews(records))) {
        if (triggers.touched.wait() === 0)
          requestAnimationFrame(() => pending.has("touched") && !signal.aborted && scanNow());
        return schedule("touched");
      }
      let length = 0;
      for (const record2 of records) {
        length += repeats.newTextLength(record2) ?? 0;
        if (length >= MUCH_TEXT) return schedule("muchText");
      }
      if (length > 0) schedule("littleText");
    }
    function schedule(trigger, atLeast = 0) {
      pending.add(trigger);
      scanIn(Math.max(atLeast, triggers[trigger].wait()));
    }
    function scanIn(wait2) {
      if (performance.now() + wait2 >= dueAt) return;
      dueAt = performance.now() + wait2;
      clearTimeout(timer);
      timer = setTimeout(scanNow, wait2);
    }
    function scanNow() {
      read7(mutations.takeRecords());
      clearTimeout(timer);
      dueAt = Infinity;
      const causes = [...pending];
      pending.clear();
      if (scan(causes.includes("touched"))) resetBackOff();
      else for (const trigger of causes) triggers[trigger].miss();
    }
    function resetBackOff() {
      repeats.forget();
      for (const backOff of Object.values(triggers)) backOff.reset();
    }
    function afterClick(event) {
      if (!event.isTrusted || event.composedPath().some((target) => target instanceof Node && isOurs(target)))
        return;
      resetBackOff();
      clearTimeout(clickTimer);
      clickTimer = setTimeout(scanNow, SETTLING_MS2);
    }
    function afterScroll({ target }) {
      if (repeats.hasNewHeight(target instanceof Element ? target : document.documentElement))
        schedule("height", SETTLING_MS2);
    }
    addEventListener("click", afterClick, { capture: true, signal });
    addEventListener("scrollend", afterScroll, { capture: true, signal });
    signal.addEventListener("abort", () => {
      mutations.disconnect();
      sizes.disconnect();
      clearTimeout(timer);
      clearTimeout(clickTimer);
    });
    scanIn(0);
    return {
      /**
       * @param {PageRoot[]} roots
       * @param {FoundList[]} lists
       */
      follow(roots2, lists) {
        mutations.disconnect();
        for (const root of roots2) mutations.observe(root, { childList: true, characterData: true, subtree: true });
        sizes.observe(document.body ?? document.documentElement);
        const reviews = lists.flatMap((list) => list.reviews);
        texts = new Set(reviews.flatMap(({ textElements }) => textElements));
        items = new Set(reviews.map(({ element }) => element));
        containers = new Set(lists.map(({ container }) => container));
      },
      /** Scans at once if the reviews have been touched since the last scan, and returns whether it did. */
      catchUp() {
        read7(mutations.takeRecords());
        if (!pending.has("touched")) return false;
        scanNow();
        return true;
      },
      /**
       * Call after changing the page, so that the changes, and the height that they add, are not taken for the shop's.
       * @param {Promise<void>} [finished]
       */
      async forgetChanges(finished) {
        mutations.takeRecords();
        if (!finished) return;
        drawsInProgress++;
        await finished;
        requestAnimationFrame(() => setTimeout(() => drawsInProgress--));
      },
      scanSoon: () => schedule("touched")
    };
  }

  // extension/src/content/run.js
  var SLOW_MS = 500;
  function startRun(defaultSort) {
    const controller = new AbortController();
    const { signal } = controller;
    watch2(signal);
    const shopSort = watchShopSort(followShopSort, signal);
    const more = createMoreReviews({ look, onChange: refresh }, signal);
    const display = createDisplay(
      {
        onSort: chooseSort,
        onAsk: chooseQuestion,
        onGather: more.start,
        onStopGathering: more.stop,
        onStale: refresh,
        isLooping: shopSort.isLooping
      },
      signal
    );
    const page = watchPage(scanOrFail, signal);
    const scorer = createScorer(refresh, signal);
    const hydration = guardHydration(withdraw, page.scanSoon, signal);
    let detection = null;
    let lastDetection = null;
    let lastProduct = productIn(location);
    let chosen = {};
    let state = "working";
    let latestDraw = 0;
    let isDrawn = false;
    let slowTimer = 0;
    let isSlow = false;
    setState(state);
    function setState(next) {
      state = next;
      showState(next);
    }
    function scan(touched) {
      if (!chrome.runtime?.id) stop();
      if (signal.aborted || hydration.isUnderWay()) return false;
      const before = detection;
      const roots2 = mayHaveReviews(document, location) ? findRoots() : [document];
      display.beforeScan(roots2);
      const found = findReviews(document, new URL(location.href), roots2);
      const lists = found?.lists.map(withoutClones) ?? [];
      display.afterScan(lists);
      page.follow(roots2, lists);
      detection = found && { ...found, lists };
      let changed = !sameDetection(before, detection);
      if (detection) {
        if (isAnotherProduct(detection)) {
          chosen = {};
          lastDetection = null;
          shopSort.reset();
          display.startOver();
          changed = true;
        }
        if (changed && shopSort.caused(lastDetection?.lists ?? [], lists)) {
          chosen = { dictionary: chosen.dictionary, sort: "shop" };
          display.forgetPlace();
        }
        lastDetection = detection;
        lastProduct = productIn(location);
      }
      if (changed || touched || !isDrawn) draw(true);
      else if (more.checkControls(sight())) draw();
      else showState(state);
      return changed;
    }
    function isAnotherProduct({ product }) {
      if (!lastDetection) return false;
      return lastDetection.product.title !== product.title || lastProduct !== productIn(location) && !shopSort.isInUse();
    }
    function scanOrFail(touched) {
      try {
        return scan(touched);
      } catch (error) {
        detection = null;
        withdraw();
        setState("error");
        throw error;
      }
    }
    const sight = () => detection && { detection, reviews: plainReviews(display.shownIn(detection.lists)) };
    function look() {
      if (!page.catchUp()) scanOrFail(false);
      return sight();
    }
    function askForScores() {
      const inPage = detection?.lists.flatMap((list) => list.reviews) ?? [];
      const reviews = [...inPage, ...more.elsewhere().filter(({ isHiddenHere }) => !isHiddenHere)];
      const { dictionary = null, question = null } = chosen;
      scorer.ask(detection && { reviews, product: detection.product, dictionary, question });
    }
    function timeWait(isWaiting) {
      if (isWaiting) {
        slowTimer ||= setTimeout(() => {
          isSlow = true;
          refresh();
        }, SLOW_MS);
      } else {
        clearTimeout(slowTimer);
        slowTimer = 0;
        isSlow = false;
      }
    }
    function dropFailedQuestion() {
      const answer = scorer.answer();
      if (!chosen.question || !answer || !("problem" in answer) || answer.problem.kind !== "failed") return;
      chosen = { ...chosen, question: null, hasQuestionFailed: true };
    }
    async function draw(hasScanned = false) {
      if (hydration.isUnderWay() || !detection && more.isBusy()) return;
      const drawId = ++latestDraw;
      isDrawn = true;
      const now = sight();
      if (now) more.see(now);
      dropFailedQuestion();
      askForScores();
      if (hasScanned) more.checkControls(now);
      const answer = scorer.answer();
      timeWait(detection !== null && !answer);
      detection?.lists.forEach(hydration.guard);
      const { sort = defaultSort, question = null, hasQuestionFailed = false } = chosen;
      const options = { sort, question, hasQuestionFailed, isSlow, more: more.current() };
      let drawn;
      if (!detection) {
        display.clear();
        setState("no-reviews");
      } else if (!answer) {
        display.showWaiting(detection, options);
        setState("working");
      } else if ("problem" in answer) {
        display.showProblem(detection.lists, answer.problem);
        setState(answer.problem.kind === "not-running" ? "offline" : "error");
      } else drawn = display.showRanking(detection, answer, options);
      page.forgetChanges(drawn);
      if (!drawn) return;
      await drawn;
      if (drawId === latestDraw) setState(display.scored() > 0 ? "ranked" : "unscored");
    }
    function refresh() {
      if (!page.catchUp() && (detection || lastDetection) && !signal.aborted) draw();
    }
    function chooseSort(sort) {
      page.catchUp();
      chosen.sort = sort;
      chooseQuestion(null);
    }
    function chooseQuestion(question) {
      page.catchUp();
      chosen = { ...chosen, question, hasQuestionFailed: false };
      refresh();
    }
    function followShopSort() {
      if (detection || !isDrawn) chooseSort("shop");
    }
    function withdraw() {
      latestDraw++;
      isDrawn = false;
      timeWait(false);
      display.clear();
      setState("working");
    }
    function stop() {
      if (signal.aborted) return;
      controller.abort();
      withdraw();
      setState("off");
    }
    return {
      status() {
        const answer = scorer.answer();
        return {
          state,
          ranked: display.scored(),
          dictionary: answer && "reply" in answer ? answer.reply.dictionary : null,
          dictionaryChosen: Boolean(chosen.dictionary),
          problem: answer && "problem" in answer ? answer.problem : null
        };
      },
      hasReviews: () => detection !== null,
      setSort(sort) {
        defaultSort = sort;
        chosen.sort = void 0;
        refresh();
      },
      setDictionary(name) {
        chosen.dictionary = name;
        refresh();
      },
      retry: scorer.retry,
      stop
    };
  }

  // extension/src/content/content.js
  function main() {
    if ("reviewRankHasStarted" in globalThis) return;
    Object.assign(globalThis, { reviewRankIsHere: true, reviewRankHasStarted: true });
    if (!(document.documentElement instanceof HTMLElement)) return;
    if (frameElement?.hasAttribute("data-reviewrank-question")) return;
    let site = null;
    let run = null;
    let applied = null;
    let replaced = false;
    function apply(current) {
      if (replaced || site === null) return;
      if (isOff(current.offSites, site)) {
        run?.stop();
        run = null;
        showState("off");
      } else if (!run) run = startRun(current.sort);
      else {
        if (current.sort !== applied?.sort) run.setSort(current.sort);
        if (current.port !== applied?.port) run.retry();
      }
      applied = current;
    }
    function start(shop) {
      if (site !== null || shop === null) return;
      site = shop;
      watch(apply);
      read().then(apply);
      addEventListener("pageshow", ({ persisted }) => persisted && chrome.runtime?.id && read().then(apply));
    }
    function status() {
      const state = applied ? "off" : "working";
      const idle = { ranked: 0, dictionary: null, dictionaryChosen: false, problem: null };
      return { state, ...idle, ...run?.status(), site: site ?? "" };
    }
    chrome.runtime.onMessage.addListener((message, _sender, respond) => {
      if (message.type === "set-dictionary") run?.setDictionary(message.dictionary);
      else if (message.type === "tab-status") respond(status());
      else {
        start(message.site);
        if (window !== top && run?.hasReviews()) respond(status());
      }
    });
    document.dispatchEvent(new Event("reviewrank-replaced"));
    document.addEventListener("reviewrank-replaced", () => {
      replaced = true;
      run?.stop();
    });
    const topHost = URL.parse([...location.ancestorOrigins ?? [document.referrer]].at(-1) ?? "")?.hostname ?? null;
    if (window === top || topHost === location.hostname) start(location.hostname);
    else chrome.runtime.sendMessage({ type: "site-around", presumed: topHost }).then(start);
  }
  main();
})();

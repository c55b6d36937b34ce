# Model-labelled, from the 300 most frequent nouns of real clothing reviews, without sight of the guides.
# This judges them, so it must never be changed to suit a result. `none` is what names no aspect.
sizing: size, sizing, tts, true to size, run small, run large, run big, petite, xs, xxs, xl, medium
fit: fit, fitting, fitted, tight, snug, loose, looser, baggy, boxy, roomy
cut: cut, shape, silhouette, drape, flow, flowy, flare, swing, tent, flattering, unflattering,
  figure, body type, curve, frumpy, maternity
length: length, hem, hemline, inseam, knee, too long, too short, cropped, height
fabric: fabric, material, cotton, silk, wool, linen, denim, polyester, rayon, knit, fabric quality
comfort: comfort, comfortable, comfy, uncomfortable, feel, soft, softness, texture, itchy, scratchy,
  itch, itchiness
stretch: stretch, stretchy, stretchiness, elastic, elasticity, spandex
thickness and warmth: thickness, thick, thicker, thin, warmth, warm, lightweight, light weight,
  fabric weight, heavy, airy, breathability, breathable
sheerness: sheer, sheerness, see through, transparency, transparent, opacity, lining, lined, slip,
  cami, camisole, underneath, coverage
color: color, colour, shade, blue, pink, gray, grey, yellow, orange, purple, brown, red, green,
  navy, hue
pattern: pattern, print, stripe, floral, flower, motif, dot, plaid
details: detail, detailing, embroidery, lace, ruffle, pleat, trim, embellishment, peplum, slit,
  beading
style: style, design, look, styling, compliment, cute, stylish, appearance
quality: quality, construction, seam, stitching, stitch, thread, workmanship, well made, durability,
  hole, snag, pilling, craftsmanship
care: wash, washing, washed, care, laundry, dryer, dry clean, dry cleaning, shrink, shrank, shrunk,
  shrinkage, shrinking, wrinkle, ironing
price: price, sale, cost, value, money, deal, expensive, overpriced, pricey
sleeves and shoulders: sleeve, arm, armhole, arm hole, shoulder, cuff, strap, sleeve length
neckline: neckline, neck, collar, v neck, low cut, cleavage
bust: bust, chest, bra, busty, cup, cup size, bust size
waist and hips: waist, waistband, waistline, hip, thigh, butt, tummy, stomach, rise, torso, belt,
  leg
fastenings: zipper, zip, button, closure, snap, tie, fastening, hook
pockets: pocket
versatility: versatility, versatile, occasion, office, wedding, outfit, layering, layer, dress up,
  dressed up, dressy, casual, staple, pairing
season: season, summer, fall, spring, winter, weather, year round
likeness to the photo: picture, photo, pictured, model, in person, as described, description
delivery and returns: shipping, delivery, return, exchange, customer service, packaging
none: fitting room, dressing room, in love, tank top, fall in love, dress, top, back, bit, work,
  jean, shirt, store, sweater, retailer, way, skirt, pant, online, time, bottom, lbs, side, person,
  day, front, lot, review, piece, jacket, body, pair, weight, reviewer, thing, order, line, blouse,
  purchase, area, tank, fun, legging, wait, reference, tee, year, boot, part, room, problem, frame,
  issue, inch, dark, tunic, feminine, flat, cardigan, hang, brand, kind, heel, item, type, place,
  wardrobe, today, plan, end, night, touch, skin, hope, pilcro, booty, pound, coat, vest, suit,
  version, month, girl, second, eye, hand, complaint, form, amount, build, stay, ton, closet,
  reason, spot, wider, sexy, week, baby, idea, option, justice, lady, previous, star, mail, blazer,
  bulky, tag, addition, fact, people, clingy, case, clothing, product, holiday, band, clothe, mind,
  fan, hourglass, middle, couple, sandal, taller, tend, sit, home, slender, sort, maeve, rest, half,
  point, transition, chance, jumpsuit, hung, weekend, cream, necklace, darker, evening, hour, gold,
  thank, husband, event, meant, leather, life, house, opinion, caught, daughter, keeper, beach,
  sweatshirt, opening, purchasing, women, sewn, hug, crazy, stock

# Model-labelled, from the 520 most frequent nouns of real camera reviews, without sight of the guides.
# This judges them, so it must never be changed to suit a result. `none` is what names no aspect.
picture quality: picture, photo, image, pic, photograph, shot, quality, picture quality, image
  quality, photo quality, quality picture, quality photo, sharpness, clarity, detail, crisp, blurry,
  blur, sharp
resolution: resolution, megapixel, mega pixel, pixel, mp, sensor, sensor size
color: color, colour, white balance, saturation, vivid, skin tone, contrast
low light: low light, light, lighting, light condition, iso, noise, grain, grainy, indoor, night
  shot, night mode, night photo, dim
zoom: zoom, zooming, telephoto, zoom lens, optical zoom, digital zoom, zoom range
lens: lens, lenses, optics, wide angle, aperture, kit lens, lens cap, lens cover, distortion, depth
  of field
focus: focus, focusing, autofocus, af, auto focus, manual focus, face detection
close-ups: macro, close up, closeup, macro mode
stabilization: stabilization, stabilisation, stabilizer, image stabilization, image stabilizer,
  shake, camera shake
speed: speed, shutter, shutter speed, shutter lag, lag, delay, burst, burst mode, action shot,
  startup, start up, responsiveness, continuous shooting, slow, fps
flash: flash, red eye, hot shoe
video: video, movie, recording, hd, footage, clip, video quality, video mode, movie mode, camcorder,
  slow motion
sound: sound, audio, microphone, mic, sound quality, audio quality, speaker
battery: battery, charge, charger, charging, battery life, aa, recharge, rechargeable, battery door,
  battery compartment
screen: screen, lcd, display, touchscreen, touch screen, monitor, screen size, live view
viewfinder: viewfinder, view finder, finder, evf
size and weight: size, weight, pocket, purse, portability, portable, compact, compactness,
  lightweight, light weight, bulky, bulk, heavy, form factor, small and light
ease of use: ease, ease of use, easy to use, simple to use, user friendly, usability, learning
  curve, intuitive, simplicity, setup
controls: control, button, menu, dial, interface, switch, wheel, shutter button, mode dial, menu
  system
handling: grip, handling, ergonomics, feel
modes and settings: mode, setting, auto, automatic, auto mode, scene, scene mode, manual mode,
  manual control, manual setting, exposure, preset, raw, shooting mode
features: feature, function, effect, filter, panorama, panoramic, panorama mode, hdr, gps, timer,
  self timer, time lapse, selfie, self portrait
wireless: wifi, wi fi, wireless, nfc, bluetooth, connectivity, app, sharing, remote, remote control,
  network
transfer and software: software, transfer, transferring, usb, cable, cord, computer, pc, mac,
  download, downloading, upload, uploading, firmware, port, hdmi, editing
memory: memory, card, sd, sdhc, memory card, storage, gb
build: build, build quality, construction, durability, durable, sturdy, flimsy, rugged, ruggedness,
  shockproof, plastic, metal, body, drop, toughness
reliability: reliability, reliable, error, lens error, defect, defective, failure, stopped working,
  broke, malfunction, lifespan, longevity
waterproofing: waterproof, waterproofing, water proof, underwater, under water, water, water
  resistance, leak, leaked, seal, snorkeling, weather sealing
price: price, cost, value, money, deal, bargain, budget, dollar, buck, expensive, inexpensive,
  affordable, overpriced, pricey
looks: design, style, styling, appearance, sleek, stylish
accessories: accessory, case, bag, strap, wrist strap, tripod, mount, bundle, adapter
instructions: instruction, manual, documentation, user guide, user manual
support: customer service, service, support, warranty, repair, refund, seller, return policy
delivery: shipping, delivery, packaging, shipped
none: point and shoot, bottom line, credit card, in case, cell phone, camera, time, work, canon,
  shoot, point, need, lot, year, thing, day, problem, review, sony, way, trip, product, purchase,
  amazon, phone, second, option, life, bit, hand, model, user, issue, dslr, vacation, star, month,
  people, week, fun, friend, reason, panasonic, nikon, photographer, view, couple, gift, result,
  change, highly, box, photography, range, night, samsung, touch, capability, powershot, family,
  job, end, power, kid, christma, slr, wife, help, condition, fact, daughter, choice, fi, part,
  minute, line, brand, wi, thank, lumix, level, hour, kodak, place, complaint, situation, update,
  item, performance, ability, subject, type, home, eye, side, order, elph, pool, moving, beach,
  replacement, lack, top, angle, device, travel, cover, iphone, half, nex, menus, experience, print,
  facebook, outdoor, frame, action, connect, bottom, version, con, expectation, front, email,
  course, store, offer, customer, system, upgrade, package, kind, online, class, door, kit, record,
  wait, person, feet, movy, olympus, moment, program, note, test, non, negative, site, file, cell,
  area, number, snap, market, research, difference, dsc, rating, click, share, electronic, plug,
  smartphone, matter, son, micro, purpose, stop, comment, step, pentax, object, room, film,
  portrait, post, process, finger, pack, pop, third, cannon, husband, spot, rest, spare, inch,
  technology, website, press, favorite, stuff, idea, amount, trouble, check, wrist, mind, opinion,
  access, landscape, party, chance, depth, fix, spent, eos, face, unit, event, sery, reviewer, ton,
  plenty, connection, example, wet, page, sale, processing, perform, ocean, operation, addition,
  direction, hit, fall, world, sunlight, company, piece, sport, window, birthday, edit, name,
  selling, cruise, rate, sun, balance, present, field, proof, today, self, amateur, guy, backup,
  cam, advantage, thinking, format, distance, load, web, background, correct, call, length, notice,
  fan, toy, manufacturer, tech, consumer, hoping, catch, break, tablet, jpeg, wall, book, motion,
  blue, fill, beginner, release, spec, center, snapshot, guide, glass, rebel, leica, date, pain,
  com, internet, compartment, form, link, tv, dmc, list, improvement, adjustment, head, house,
  novice, cause, laptop, bunch, hawaii, luck, target, future, alone, fuji, bill, sort, waste,
  selection, clean, regret, drawback, flaw, fault, shut, crop, parent, position, car, sand, word,
  business, description, shirt, slide, par, bell, factor, aspect, cybershot, rain, downside, ups,
  re, search, question, opportunity, damage, dust, aps, android, comparison, alot, ipad,
  experienced, equipment, meet, location, children, fish, media, coolpix, brightness, entry, pet,
  mom, whistle, disappointment, early, lock, response, drive, park, http, reduction, google,
  daylight, default, occasion, doubt, term, key, deliver, mini

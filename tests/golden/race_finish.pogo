pogo-replay 2
recording rules=2 ticks=360 finish=329 carrots=1 facing=0
identity name=course map=67a5a36218e57921 tuning=ac8ec022cf2013c9 inputs=c94d55b2c7490057 ode=bb85c73917633a6b
rules 2
# At 5 m/s the capsule, 0.35 m wide, meets the finish at x = 14 after 2.73 s.
level maps/course.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

360 move=0,1
expect finished
expect finish.time == 2.73 +- 0.02
expect events.checkpoint == 1
expect events.finish == 1
expect carrots == 1
expect always_true

event 1 bounce default
event 51 carrot 0
event 69 bounce default
event 137 bounce default
event 137 checkpoint 0
event 205 bounce default
event 273 bounce default
event 329 finish
event 341 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:0.38,0,0.37 21:0.83,0,0.67 32:1.29,0,0.8 43:1.75,0,0.76 54:2.21,0,0.55 64:2.63,0,0.22
pose rider position 69:2.83,0,0 78:3.21,0,0.37 89:3.67,0,0.67 100:4.13,0,0.8 111:4.58,0,0.76 122:5.04,0,0.55 132:5.46,0,0.22
pose rider position 137:5.67,0,0 146:6.04,0,0.37 157:6.5,0,0.67 168:6.96,0,0.8 179:7.42,0,0.76 190:7.88,0,0.55 200:8.29,0,0.22
pose rider position 205:8.5,0,0 214:8.88,0,0.37 225:9.33,0,0.67 236:9.79,0,0.8 247:10.25,0,0.76 258:10.71,0,0.55 268:11.13,0,0.22
pose rider position 273:11.33,0,0 282:11.71,0,0.37 293:12.17,0,0.67 304:12.63,0,0.8 315:13.08,0,0.76 326:13.54,0,0.55 336:13.96,0,0.22
pose rider position 341:14.17,0,0 350:14.54,0,0.37 360:14.96,0,0.65
check all 0 AIqJ.or*.IdWJFOTQAQZrHMe&ouomjIo-QT%STAqruV&sg%pKcdRQjEtwP&FOTUrs/z.ggnT%BIg.rL?Y@%Cy.KrUhesPUZqYdbTWFJcBnP;*cS!FHjzZBKZ
check all 40 cthYVdeFrFLsIvSDJvltATC!+tFvPy.??tC+m.mTnHysllkkU.DjibWnkO.PUkygzT;AX?&NKm.xIwzzMaO.fO-lYbS.vKaUtTbEpuGciWnV-shNM*LzWc*p
check all 80 hYYAEBVg-BljH@OZzhbayAj!hWZiv.m*.uQlR%Kr;sztgbnNwmJJKjhEkLOkXOgZw?BRoDwhAbJ/.bUZfOFxB$;GuO-;MGyJKHqMRDcQIpIas&*!rB%sh*ly
check all 120 H?fBBDKAV@ei*BnXXzO%?C?Mj*HuI/+ksMH!?Vqlh?@lNltWkrG*DyD+ly!rKIBpc?@NgwuvCS!LqPR!Zoul;sBcTJksEbq-nr!tI@s+sbdQids?BZvTKDpo
check all 160 ?Sj&vi$D-;SkMnaisMe!mvuI;!qAFhNHDyoDE&rREolzZPc&d!rZO&s&kjB/iHljVGwC/ObnXhTqd?WlRXwSadTvutXR?A+Dztoa-wzYzbdzXEhtqdtbVwzG
check all 200 akDGwlIbmg*-nvy;%@f@.Ke@DczwwEKvmd-dBPaDwbhcTj@bXKlT/ftLl+gorsFvBMqdhFEQJcF?wUKlKwCphvjy.&YtbIn&IHLeGV+HULUtLlSs?;.iSrIi
check all 240 XJoLWRMIbA*FvVC!x?uaO*ku?p%HLRFgj%&BybLp+g&/ncihHmdkh;FeSKlRngGaayv-OutaAhIHOPKH&O&pWoLatMpwEdFVQRxhoUNWsn@kDKRQbkWGzEfi
check all 280 Sicc.?!?bZEWoKBjYVoRISbzV*GbM!@&@y+tc!;!a$.skhUYDJ$XyQhAvFXLVJBNZueRuq&O+ZQ!ab/k$Ofrj-aE@STBrSTJZ++GzlyKHUKhTojmaq+rtOal
check all 320 NYTIWn$IH/Re&UG!!rnV?iqNQnXVRGhF.vW-ObFR+;Hdo!MbaMo*KPxmA*$zctxWKf+GXpebP!xFMli;m-@CQNphijKOG&D+a+CchxazZ@VN%DhfdTBKdnYP
check all 360 hu*
check input 0 qz
check rider 0 mctTprAz+e.QAt%gLrY@1LUSTGS1&tH1.vF-vgDHek$yEYzRCP-Q.+jzyeoUoGtH?k+OBhPLdgdkS-cSyTST+h-awOfzgZoLuOv*uC/p$rw-M+;PFHfxdAg*
check rider 120 jBDNd&ldBLmDVhkFBTGL!Dztw;!tQWkp.VKRPQFhisUx$a;jyK@bt@S&SzB*zC@AKiZtqAFw@P-j!m.GqhR?KO-CFHA.?&Qy%u%n$JKgaTAnjGm&I;PkeGi*
check rider 240 qMDaTpo*Tw1VNS/M*om?mXRsl+ovlRfV/*N@./Mq+YoLmi*HB+MfwjwAPco@yidaclPGNBXOv-YeTKIJMVOTbtx;.HLstehRv&tCqpq@F!KlaIPvwU;deIEt
check rider 360 Z
check timing 0 b*bKn1e/WCOwgy55-VwocCoKknLoZ55iEhZsX@OSrIW;55MvDVHadhGN1.&55;A;/zTP!Mj$Nj55ynu1qdGwx+P-X
check grabber 0 A
check race 0 CQ49I17P67Q64C2A67d55B11l
end 97079a34b02d2762
